package dev.gauntlet.problem;

import dev.gauntlet.diagnostic.Place;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A declared test: where its input comes from. Its name starts with the name of its group, as in
 * {@code small/no-keys}.
 */
public sealed interface TestSpec {
  String name();

  Place place();

  /** A test whose input a generator prints. */
  record Generated(String name, Place place, GeneratorCall call, int seed) implements TestSpec {}

  /** A test whose input is written out in the problem's settings. */
  record Written(String name, Place place, String input) implements TestSpec {}

  /** A test that is stored in files. If it has no answer file, the reference gives the answer. */
  record Stored(String name, Path input, Optional<Path> answer) implements TestSpec {
    @Override
    public Place place() {
      return Place.of(input);
    }
  }
}

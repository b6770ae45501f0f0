package dev.gauntlet.problem;

import dev.gauntlet.diagnostic.Place;
import java.nio.file.Path;
import java.util.Optional;

/** Where a test's input comes from. Its name starts with its group's: {@code small/no-keys}. */
public sealed interface TestSpec {
  String name();

  Place place();

  record Generated(String name, Place place, GeneratorCall call, int seed) implements TestSpec {}

  record Written(String name, Place place, String input) implements TestSpec {}

  /** Without an answer file, the reference gives the answer. */
  record Stored(String name, Path input, Optional<Path> answer) implements TestSpec {
    @Override
    public Place place() {
      return Place.of(input);
    }
  }
}

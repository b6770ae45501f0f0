package dev.gauntlet.problem.testcaseac;

import static dev.gauntlet.problem.testcaseac.TestcaseAcFolder.name;

import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.problem.GeneratorCall;
import dev.gauntlet.problem.Group;
import dev.gauntlet.problem.TestSpec;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Lists a problem's tests. The small ones come first, so that a failure is easy to read. */
final class TestcaseAcTests {
  /**
   * The library checks each generator on this many seeds, and one of them may be all that fails a
   * rejected program.
   */
  private static final int CHECKED_SEEDS = 100;

  /** A problem without a rejected program uses fewer seeds, for a quicker verdict. */
  private static final int DEFAULT_SEEDS = 40;

  private final Set<String> names = new HashSet<>();
  private final List<TestSpec> samples = new ArrayList<>();
  private final List<TestSpec> secret = new ArrayList<>();

  private TestcaseAcTests() {}

  static List<Group> in(TestcaseAcFolder folder) {
    TestcaseAcTests tests = new TestcaseAcTests();
    folder.inputs().forEach(input -> tests.addStored(input, folder.answerTo(input)));
    int seeds = folder.programs("rejected").isEmpty() ? DEFAULT_SEEDS : CHECKED_SEEDS;
    folder.programs("generator").forEach(generator -> tests.addSeeds(generator, seeds));
    for (Path generator : folder.programs("singlegen")) {
      tests.addSingle(generator, folder.file(name(generator) + ".out"));
    }
    return tests.groups();
  }

  /** A problem that has no input is run once, on an empty one. */
  static List<Group> withoutInput(TestcaseAcFolder folder) {
    TestcaseAcTests tests = new TestcaseAcTests();
    tests.secret.add(new TestSpec.Written("secret/empty", Place.of(folder.path()), ""));
    return tests.groups();
  }

  static GeneratorCall seededCall(Path generator) {
    return new GeneratorCall(name(generator), List.of(GeneratorCall.SEED));
  }

  private void addStored(Path input, Optional<Path> answer) {
    boolean sample = name(input).matches("sample_[^.]+\\.in.*");
    String prefix = sample ? Group.SAMPLE + "/" : Group.SECRET + "/";
    String name = newName(prefix, name(input).substring(sample ? "sample_".length() : 0));
    (sample ? samples : secret).add(new TestSpec.Stored(name, input, answer));
  }

  private void addSeeds(Path generator, int seeds) {
    String name = newName(Group.SECRET + "/", name(generator));
    for (int seed = 0; seed < seeds; seed++) {
      secret.add(
          new TestSpec.Generated(
              name + "-" + seed, Place.of(generator), seededCall(generator), seed));
    }
  }

  private void addSingle(Path generator, Optional<Path> answer) {
    String name = newName(Group.SECRET + "/", name(generator));
    GeneratorCall call = GeneratorCall.withoutSeed(name(generator), List.of());
    secret.add(new TestSpec.Generated(name, Place.of(generator), call, 0, answer));
  }

  /** A test's name has its file's extension only if it would otherwise be the same as another's. */
  private String newName(String prefix, String file) {
    String name = prefix + file.replaceFirst("\\..*", "");
    return names.add(name) ? name : prefix + file;
  }

  private List<Group> groups() {
    return Group.passFail(samples, secret);
  }
}

package dev.gauntlet.problem;

import dev.gauntlet.diagnostic.BadInput;
import dev.gauntlet.diagnostic.Place;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** Reads a problem's folder, and refuses whatever in it could not be judged as written. */
public final class ProblemLoader {
  private ProblemLoader() {}

  public static Problem load(Path given) {
    Path folder = given.toAbsolutePath().normalize();
    String id = String.valueOf(folder.getFileName());
    ProblemYaml metadata = ProblemYaml.read(folder.resolve("problem.yaml"));
    TestsYaml tests = TestsYaml.read(folder);
    Problem problem =
        new Problem(
            id,
            metadata.name().orElse(id),
            folder,
            metadata.limits(),
            tests.compare(),
            tests.reference(),
            folder.resolve("generators"),
            tests.input(),
            DataFolder.addTo(tests.groups(), folder.resolve("data")),
            tests.stress());
    checkTests(problem);
    return problem;
  }

  private static void checkTests(Problem problem) {
    Map<String, TestSpec> byName = new HashMap<>();
    for (Group group : problem.groups()) {
      if (group.tests().isEmpty()) {
        throw new BadInput(
            Place.of(problem.folder().resolve("tests.yaml")),
            "the group '" + group.name() + "' has no tests",
            "List some under 'tests', or put .in files in data/secret/" + group.name() + "/.");
      }
      for (TestSpec test : group.tests()) {
        TestSpec earlier = byName.put(test.name(), test);
        if (earlier != null) {
          throw new BadInput(
              test.place(),
              "the test '" + test.name() + "' is already at " + earlier.place(),
              "Give one another name, or use 'count' to repeat a call with new seeds.");
        }
        boolean answered = test instanceof TestSpec.Stored stored && stored.answer().isPresent();
        if (!answered && problem.reference().isEmpty()) {
          throw new BadInput(
              test.place(),
              "the test '" + test.name() + "' has no answer",
              "Name a 'reference' in tests.yaml, or put an .ans file beside each .in file.");
        }
      }
    }
    if (byName.isEmpty()) {
      throw new BadInput(
          Place.of(problem.folder()),
          "the problem has no tests",
          "Put .in and .ans files in data/secret/, or list groups in tests.yaml.");
    }
  }
}

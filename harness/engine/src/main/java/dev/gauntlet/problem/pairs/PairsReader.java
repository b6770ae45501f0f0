package dev.gauntlet.problem.pairs;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.language.Languages;
import dev.gauntlet.problem.Group;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.problem.ProblemReader;
import dev.gauntlet.problem.TestSpec;
import dev.gauntlet.problem.reading.ProblemBuilder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads a folder that holds inputs and outputs, and says nothing else about its problem. */
public final class PairsReader implements ProblemReader {
  /**
   * These are parts of a package. Its tests must not be judged without its rules, nor mixed with
   * the tests of its neighbours.
   */
  private static final Pattern PACKAGE_PART =
      Pattern.compile(
          "(?i)(.*/)?(problem\\.(ya?ml|xml)(\\.txt)?|init\\.ya?ml(\\.txt)?|domjudge-problem\\.ini"
              + "|output_validators?/.*)");

  private static final Pattern IN_TEST_FOLDER =
      Pattern.compile(
          "(?i)((tests?|test[-_]?(cases?|data)|cases|data|samples?|examples?|secret|inputs?|in)"
              + "/([^/]+/)*)?[^/]+");

  /** Whether each input is directly in the folder, or below one with a name such as "tests". */
  public static boolean hasOnlyOwnTests(Path folder) {
    return TestPairs.in(folder).pairs().stream()
        .allMatch(pair -> IN_TEST_FOLDER.matcher("" + folder.relativize(pair.input())).matches());
  }

  @Override
  public boolean recognizes(Path folder) {
    try {
      List<Path> files = TestPairs.filesBelow(folder);
      return files.stream()
              .noneMatch(file -> PACKAGE_PART.matcher(folder.relativize(file).toString()).matches())
          && TestPairs.hasInput(folder, files);
    } catch (BadInputException unreadableOrHuge) {
      return false;
    }
  }

  @Override
  public boolean allowsUnansweredTests() {
    return true;
  }

  @Override
  public Problem read(Path folder, Languages languages) {
    TestPairs found = TestPairs.in(folder);
    ProblemBuilder problem = new ProblemBuilder(folder, languages);
    List<TestSpec> samples = new ArrayList<>();
    List<TestSpec> secret = new ArrayList<>();
    Set<String> names = new HashSet<>();
    for (TestPairs.Pair pair : found.pairs()) {
      String base =
          (pair.isSample() ? Group.SAMPLE : Group.SECRET)
              + "/"
              + (pair.key().isEmpty() ? "input" : SafeText.line(pair.key()));
      String name = base;
      for (int i = 2; !names.add(name); i++) {
        name = base + "-" + i;
      }
      problem.dependOn(pair.input());
      pair.answer().ifPresent(problem::dependOn);
      (pair.isSample() ? samples : secret)
          .add(new TestSpec.Stored(name, pair.input(), pair.answer()));
    }
    for (Path output : found.strayOutputs()) {
      problem.warn(Place.of(output), "left out: this output has no input", TestPairs.NAMING_ADVICE);
    }
    found.others().stream()
        .filter(TestPairs::looksLikeChecker)
        .forEach(
            file ->
                problem.warn(
                    Place.of(file),
                    "left out: a plain folder of tests uses the default checker",
                    "To use this one, run 'gauntlet new ID --from FOLDER' and name it in tests.yaml."));
    return problem.build(Group.passFail(samples, secret));
  }
}

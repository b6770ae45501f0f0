package dev.gauntlet.export;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Diagnostic;
import dev.gauntlet.diagnostic.MissingFile;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.problem.pairs.TestPairs;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;

/** Creates a problem from a folder of input and output files, which it pairs by their names. */
public final class TestImporter {
  /** The files that were written, and a warning for each file that was left out. */
  public record Imported(List<String> files, List<Diagnostic> warnings) {}

  private TestImporter() {}

  public static Imported write(Path from, Path problem) {
    if (!Files.isDirectory(from)) {
      throw Files.exists(from)
          ? new BadInputException(
              Place.of(from), "this is not a folder", "Give the folder that holds the tests.")
          : MissingFile.at(Place.NOWHERE, from);
    }
    TestPairs found = TestPairs.in(from);
    requirePairs(from, found);
    try (StagedFolder staged = new StagedFolder(problem)) {
      Map<String, Object> yaml = new LinkedHashMap<>();
      yaml.put("problem_format_version", "2025-09");
      yaml.put("name", String.valueOf(problem.getFileName()));
      yaml.put("uuid", UUID.randomUUID().toString());
      yaml.put(
          "limits",
          new TreeMap<>(
              Map.of(
                  "time_limit",
                  Limits.DEFAULT.timeMs() / 1000.0,
                  "memory",
                  Limits.DEFAULT.memoryMb())));
      staged.writeYaml("problem.yaml", yaml);
      int digits = TestPairs.maxDigits(found.pairs());
      for (TestPairs.Pair pair : found.pairs()) {
        String folder = pair.isSample() ? "data/sample/" : "data/secret/";
        String name = unusedName(staged, folder + testName(pair.key(), digits));
        staged.copy(pair.input(), name + ".in");
        staged.copy(pair.answer().orElseThrow(), name + ".ans");
      }
      return new Imported(
          staged.publish(), found.others().stream().map(TestImporter::leftOut).toList());
    }
  }

  private static Diagnostic leftOut(Path file) {
    String name = String.valueOf(file.getFileName());
    if (name.equals("problem.xml")) {
      return new Diagnostic(
          Place.of(file),
          "left out: the limits and the checker of a Polygon package are not imported",
          "Judge the package as it is, or convert all of it with 'gauntlet export'.");
    }
    if (TestPairs.looksLikeChecker(file)) {
      return new Diagnostic(
          Place.of(file),
          "left out: the new problem uses the default checker",
          "To use this one, copy it into the problem and name it in tests.yaml.");
    }
    return new Diagnostic(Place.of(file), "left out: it is neither an input nor an output", "");
  }

  private static void requirePairs(Path from, TestPairs found) {
    String remedy = TestPairs.NAMING_ADVICE;
    List<Diagnostic> unpaired = new ArrayList<>();
    for (TestPairs.Pair pair : found.pairs()) {
      if (pair.answer().isEmpty()) {
        unpaired.add(new Diagnostic(Place.of(pair.input()), "this input has no output", remedy));
      }
    }
    for (Path output : found.strayOutputs()) {
      unpaired.add(new Diagnostic(Place.of(output), "this output has no input", remedy));
    }
    if (!unpaired.isEmpty()) {
      throw new BadInputException(unpaired);
    }
    if (found.pairs().isEmpty()) {
      throw new BadInputException(Place.of(from), "this folder has no tests", remedy);
    }
  }

  /** Tests run in the order of their names, so 2 must become 02 where there is a 10. */
  private static String testName(String key, int digits) {
    String padded = TestPairs.padded(key, digits);
    return padded.isEmpty() ? "1" : PackageExporter.portable(padded.replace('/', '-'));
  }

  private static String unusedName(StagedFolder staged, String name) {
    String free = name;
    for (int i = 2; staged.has(free + ".in"); i++) {
      free = name + "-" + i;
    }
    return free;
  }
}

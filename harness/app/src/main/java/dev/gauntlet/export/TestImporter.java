package dev.gauntlet.export;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Diagnostic;
import dev.gauntlet.diagnostic.MissingFile;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.io.Folders;
import dev.gauntlet.limits.Limits;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Creates a problem from a folder of input and output files, which it pairs by their names. */
public final class TestImporter {
  /** Marks an input, as in 1.in, input1.txt, 1.input.txt, in/1.txt and test_in_1. */
  private static final Pattern INPUT =
      Pattern.compile("(?i)(?<![a-z])(?:inputs?|inp|in)(?![a-z])|input");

  private static final Pattern OUTPUT =
      Pattern.compile(
          "(?i)(?<![a-z])(?:outputs?|out|answers?|ans|expected|sol|ok)(?![a-z])|output");

  /** Files such as sol.cpp and a.out are not tests, although their names have the words of one. */
  private static final Pattern PROGRAM_OR_DOCUMENT =
      Pattern.compile(
          "(?i)a\\.out|sol|.*\\.(java|class|jar|c|cc|cpp|cxx|h|hpp|o|exe|py|pyc|kt|rs|go|cs|js|rb|pas|dpr|sh|bat|md|tex|html|pdf|docx?|png|jpe?g|desc)");

  private static final Pattern SAMPLE = Pattern.compile("(?i)sample|example");

  /** A placeholder for the word that tells an input from its output. */
  private static final String ROLE = "\0";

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
    Map<String, Path> inputs = new TreeMap<>();
    Map<String, Path> outputs = new TreeMap<>();
    List<Diagnostic> warnings = new ArrayList<>();
    List<Path> files = files(from);
    for (Path file : files) {
      String name = from.relativize(file).toString();
      if (PROGRAM_OR_DOCUMENT.matcher(String.valueOf(file.getFileName())).matches()
          && !files.contains(from.resolve(name.replaceFirst("\\.out$", "") + ".in"))) {
        warnings.add(leftOut(file));
      } else if (name.endsWith(".a")
          && files.contains(from.resolve(name.substring(0, name.length() - 2)))) {
        // Polygon's pairs are 01 and 01.a.
        put(outputs, name.substring(0, name.length() - 2), file);
      } else if (files.contains(from.resolve(name + ".a"))) {
        put(inputs, name, file);
      } else if (lastIndexOf(INPUT, name) != lastIndexOf(OUTPUT, name)) {
        put(
            lastIndexOf(INPUT, name) > lastIndexOf(OUTPUT, name) ? inputs : outputs,
            key(name),
            file);
      } else {
        warnings.add(leftOut(file));
      }
    }
    requirePairs(from, inputs, outputs);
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
      int digits =
          inputs.keySet().stream()
              .flatMap(key -> numbers(key).results())
              .mapToInt(number -> number.group().length())
              .max()
              .orElse(1);
      inputs.forEach(
          (key, input) -> {
            String name =
                unusedName(
                    staged,
                    (SAMPLE.matcher(key).find() ? "data/sample/" : "data/secret/")
                        + testName(key, digits));
            staged.copy(input, name + ".in");
            staged.copy(Objects.requireNonNull(outputs.get(key)), name + ".ans");
          });
      return new Imported(staged.publish(), warnings);
    }
  }

  private static Diagnostic leftOut(Path file) {
    String name = String.valueOf(file.getFileName());
    if (name.equals("problem.xml")) {
      return new Diagnostic(
          Place.of(file),
          "left out: the limits and the checker of a Polygon package are not imported",
          "Copy the limits into problem.yaml, and name the checker in tests.yaml.");
    }
    if (name.matches("(?i)(check(er)?|interactor)\\..*")) {
      return new Diagnostic(
          Place.of(file),
          "left out: the new problem uses the default checker",
          "To use this one, copy it into the problem and name it in tests.yaml.");
    }
    return new Diagnostic(Place.of(file), "left out: it is neither an input nor an output", "");
  }

  private static List<Path> files(Path folder) {
    return Folders.entries(folder).stream()
        .filter(entry -> !entry.endsWith("__MACOSX"))
        .flatMap(
            entry ->
                Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)
                    ? files(entry).stream()
                    : Stream.of(entry).filter(Files::isRegularFile))
        .toList();
  }

  private static int lastIndexOf(Pattern word, String name) {
    return word.matcher(name).results().mapToInt(found -> found.start()).max().orElse(-1);
  }

  /** Returns the part of a file name that an input and its output have in common. */
  private static String key(String name) {
    String bare =
        OUTPUT
            .matcher(INPUT.matcher(name.replaceFirst("(?i)\\.txt$", "")).replaceAll(ROLE))
            .replaceAll(ROLE);
    return bare.replaceAll("[-_./ ]*" + ROLE + "[-_./ ]*", "-").replaceAll("^-+|-+$", "");
  }

  private static void put(Map<String, Path> files, String key, Path file) {
    Path earlier = files.put(key, file);
    if (earlier != null) {
      throw new BadInputException(
          Place.of(file),
          "this and " + Place.of(earlier) + " seem to be the same file of one test",
          "Rename or remove one.");
    }
  }

  private static void requirePairs(Path from, Map<String, Path> inputs, Map<String, Path> outputs) {
    String remedy =
        "Name pairs like 1.in and 1.out, input1.txt and output1.txt, or in/1.txt and out/1.txt.";
    List<Diagnostic> unpaired = new ArrayList<>();
    inputs.forEach(
        (key, file) -> {
          if (!outputs.containsKey(key)) {
            unpaired.add(new Diagnostic(Place.of(file), "this input has no output", remedy));
          }
        });
    outputs.forEach(
        (key, file) -> {
          if (!inputs.containsKey(key)) {
            unpaired.add(new Diagnostic(Place.of(file), "this output has no input", remedy));
          }
        });
    if (!unpaired.isEmpty()) {
      throw new BadInputException(unpaired);
    }
    if (inputs.isEmpty()) {
      throw new BadInputException(Place.of(from), "this folder has no tests", remedy);
    }
  }

  private static Matcher numbers(String text) {
    return Pattern.compile("[0-9]+").matcher(text);
  }

  /** Tests run in the order of their names, so 2 must become 02 where there is a 10. */
  private static String testName(String key, int digits) {
    String padded =
        numbers(key)
            .replaceAll(number -> "0".repeat(digits - number.group().length()) + number.group());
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

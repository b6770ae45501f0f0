package dev.gauntlet.problem.icpc;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Diagnostic;
import dev.gauntlet.diagnostic.MissingFile;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.problem.Group;
import dev.gauntlet.problem.TestSpec;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The files below a package's data/, paired into inputs and answers. Every file that looks like a
 * test or like settings is either used, or named in a warning.
 */
final class DataFiles {
  /** The folders whose files test the validators and the checker, and not solutions. */
  private static final Pattern VALIDATOR_CASES =
      Pattern.compile("(invalid_input|invalid_output|valid_output|invalid_answer)s?");

  private static final Pattern SAVED_TEST = Pattern.compile("saved-[0-9a-f]{8}\\.in");
  private static final Pattern LOOKS_NEEDED =
      Pattern.compile(
          "(?i).*(?<![a-z])(in|inp|out|ans|expected)(?![a-z]).*|.*(input|output|answer).*"
              + "|.*[0-9]|.*\\.(txt|dat|a|ok|sol|ya?ml|zip|gz)");

  /** Notes, pictures, the files that only a statement shows, and what macOS adds to archives. */
  private static final Pattern NEVER_NEEDED =
      Pattern.compile(
          "(?i)readme.*|\\._.*|.*\\.(statement|download|interaction|desc|hint|md|png|jpe?g|svg|pdf)");

  private static final int MAX_LISTED = 5;

  private final Path data;
  private final Set<Path> files;
  private final Map<String, List<Path>> byLowerCase;
  private final Set<Path> used = new HashSet<>();
  private final Map<Path, Optional<Path>> answers = new LinkedHashMap<>();
  private final List<Diagnostic> warnings = new ArrayList<>();

  /**
   * Lists and pairs the files.
   *
   * @param groups the names of the groups that are declared elsewhere
   * @param legacy whether the format is legacy, where a sample cannot have an .out file to show
   */
  DataFiles(Path data, List<String> groups, boolean legacy) {
    this.data = data;
    List<Path> all = walk(data);
    List<Path> visible =
        withoutOtherFolders(all.stream().filter(file -> !isHidden(file)).toList(), groups);
    this.files = new LinkedHashSet<>(visible);
    this.byLowerCase = visible.stream().collect(Collectors.groupingBy(DataFiles::lowerCase));
    files.stream()
        .filter(file -> lowerCase(file).endsWith(".in"))
        .forEach(input -> pair(input, legacy));
    for (Path file : files) {
      if (lowerCase(file).endsWith(".ans") && !used.contains(file)) {
        throw MissingFile.at(Place.of(file), sibling(file, ".in"));
      }
    }
    warnLeftOut(
        all.stream()
            .filter(file -> (files.contains(file) || isHidden(file)) && isMissed(file))
            .toList(),
        "not part of any test",
        "A test is NAME.in with one answer, NAME.ans or NAME.out, and is not hidden. Its settings"
            + " are in NAME.yaml, "
            + DataNode.CURRENT_FILE
            + " or "
            + DataNode.LEGACY_FILE
            + ".");
  }

  private static List<Path> walk(Path data) {
    if (!Files.isDirectory(data)) {
      return List.of();
    }
    try (Stream<Path> all = Files.walk(data, FileVisitOption.FOLLOW_LINKS)) {
      return all.filter(file -> !Files.isDirectory(file) || file.toString().endsWith(".files"))
          .filter(file -> !data.relativize(file).startsWith(".git"))
          .sorted()
          .toList();
    } catch (IOException | UncheckedIOException e) {
      throw BadInputException.unreadable(data, e);
    }
  }

  /**
   * The format judges only sample/ and secret/. A problem with no tests in secret/ does not follow
   * it, and keeps all its folders. Saved tests do not count, so that saving one drops no others.
   */
  private List<Path> withoutOtherFolders(List<Path> visible, List<String> groups) {
    boolean followsFormat =
        visible.stream()
            .anyMatch(
                file ->
                    topFolder(file).equals(Group.SECRET)
                        && lowerCase(file).endsWith(".in")
                        && !SAVED_TEST.matcher(name(file)).matches());
    if (!followsFormat) {
      return visible;
    }
    Predicate<Path> isKept =
        file ->
            topFolder(file).matches("(?i)|sample|secret")
                || groups.contains(topFolder(file))
                || isValidatorCase(file);
    warnLeftOut(
        visible.stream().filter(isKept.negate()).filter(this::isMissed).toList(),
        "outside data/sample and data/secret",
        "Move tests below data/secret/ to have them judged.");
    return visible.stream().filter(isKept).toList();
  }

  private void pair(Path input, boolean legacy) {
    if (files.contains(sibling(input, ".files"))) {
      throw YamlValues.unsupported(
          Place.of(sibling(input, ".files")), "giving a test files of its own ('.files')");
    }
    Optional<Path> output = partner(input, ".out");
    Optional<Path> answer =
        partner(input, ".ans").or(() -> output.filter(any -> !isValidatorCase(input)));
    answers.put(input, answer);
    answer.ifPresent(used::add);
    if (isValidatorCase(input) || (!legacy && topFolder(input).equals(Group.SAMPLE))) {
      output.ifPresent(used::add);
    }
    used.add(input);
    used.add(sibling(input, ".yaml"));
    for (Path folder = input.getParent();
        folder != null && folder.startsWith(data);
        folder = folder.getParent()) {
      used.add(folder.resolve(DataNode.CURRENT_FILE));
      used.add(folder.resolve(DataNode.LEGACY_FILE));
    }
  }

  /**
   * Finds the file with an input's name and another extension. Letter case is ignored, as it is on
   * Windows and macOS, unless it tells two inputs apart.
   */
  private Optional<Path> partner(Path input, String extension) {
    boolean caseMatters = byLowerCase.getOrDefault(lowerCase(input), List.of()).size() > 1;
    Path wanted = sibling(input, extension);
    List<Path> found =
        byLowerCase.getOrDefault(lowerCase(wanted), List.of()).stream()
            .filter(file -> !caseMatters || sibling(file, extension).equals(wanted))
            .toList();
    if (found.size() > 1) {
      throw new BadInputException(
          Place.of(found.get(0)),
          "this and " + name(found.get(1)) + " both belong to " + name(input),
          "Keep one of the two.");
    }
    return found.stream().findFirst();
  }

  private boolean isMissed(Path file) {
    boolean rootSettings =
        file.equals(data.resolve(DataNode.CURRENT_FILE))
            || file.equals(data.resolve(DataNode.LEGACY_FILE));
    return !used.contains(file)
        && !rootSettings
        && LOOKS_NEEDED.matcher(name(file)).matches()
        && !NEVER_NEEDED.matcher(name(file)).matches();
  }

  private void warnLeftOut(List<Path> leftOut, String why, String remedy) {
    if (!leftOut.isEmpty()) {
      warnings.add(
          new Diagnostic(Place.of(data), "left out, as " + why + ": " + list(leftOut), remedy));
    }
  }

  private String list(List<Path> some) {
    String names =
        some.stream()
            .limit(MAX_LISTED)
            .map(file -> data.relativize(file).toString())
            .collect(Collectors.joining(", "));
    return SafeText.line(names)
        + (some.size() > MAX_LISTED ? " and " + (some.size() - MAX_LISTED) + " more" : "");
  }

  Path path() {
    return data;
  }

  /** Returns every input, in the order of their paths. */
  List<Path> inputs() {
    return List.copyOf(answers.keySet());
  }

  /** Returns the inputs that solutions are judged on. */
  List<Path> testInputs() {
    return answers.keySet().stream().filter(input -> !isValidatorCase(input)).toList();
  }

  /** Returns the inputs and answers that solutions are judged on. */
  List<Path> testFiles() {
    return testInputs().stream()
        .flatMap(input -> Stream.concat(Stream.of(input), answerTo(input).stream()))
        .toList();
  }

  List<TestSpec.Stored> validatorCases() {
    return answers.keySet().stream()
        .filter(this::isValidatorCase)
        .map(
            input -> new TestSpec.Stored(data.relativize(input).toString(), input, answerTo(input)))
        .toList();
  }

  /** Warns about answers in .out files, which may be left over from someone's run. */
  Optional<Diagnostic> outputsUsedAsAnswers() {
    List<Path> outputs =
        testFiles().stream().filter(file -> lowerCase(file).endsWith(".out")).toList();
    return outputs.stream()
        .findFirst()
        .map(
            first ->
                new Diagnostic(
                    Place.of(data),
                    "used as answers, in place of the reference's output: " + list(outputs),
                    "Rename them to .ans if that is right, and otherwise delete them."));
  }

  Optional<Path> answerTo(Path input) {
    return answers.getOrDefault(input, Optional.empty());
  }

  List<Diagnostic> warnings() {
    return warnings;
  }

  private boolean isValidatorCase(Path file) {
    return VALIDATOR_CASES.matcher(topFolder(file)).matches();
  }

  private boolean isHidden(Path file) {
    return ("/" + data.relativize(file)).contains("/.");
  }

  /** Returns an empty name for a file that lies directly in data/. */
  private String topFolder(Path file) {
    Path relative = data.relativize(file);
    return relative.getNameCount() > 1 ? relative.getName(0).toString() : "";
  }

  private static String name(Path file) {
    return String.valueOf(file.getFileName());
  }

  private static String lowerCase(Path file) {
    return file.resolveSibling("") + "/" + name(file).toLowerCase(Locale.ROOT);
  }

  static Path sibling(Path file, String extension) {
    String name = name(file);
    return file.resolveSibling(name.substring(0, name.lastIndexOf('.')) + extension);
  }
}

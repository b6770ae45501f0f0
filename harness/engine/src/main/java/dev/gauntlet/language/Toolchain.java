package dev.gauntlet.language;

import dev.gauntlet.cache.Hash;
import dev.gauntlet.sandbox.Box;
import dev.gauntlet.sandbox.BoxLimits;
import dev.gauntlet.status.JudgeFailureException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A language's commands as they are on this host, and what they must read. Of an installation, only
 * the folders of programs, libraries and headers are opened, so that /usr/src and the like stay
 * shut.
 *
 * @param identity changes when the compiler or its command does
 */
public record Toolchain(
    Language language,
    List<String> compile,
    List<String> run,
    List<Path> forCompiling,
    List<Path> forRunning,
    String identity) {
  private static final Pattern LIBRARIES = Pattern.compile("lib(64)?");
  private static final Pattern TOOLS = Pattern.compile("bin|include|lib(64|exec)?|.*-linux-.*");
  private static final List<String> SYSTEM_TOOLS = List.of("/bin", "/usr/bin", "/usr/include");

  /** Throws {@link JudgeFailureException} if a program that the language names is not installed. */
  static Toolchain find(Language language, Map<String, String> environment) {
    Set<Path> forRunning = existing(Jdk.SYSTEM_LIBRARIES);
    language.read().stream().filter(Files::exists).forEach(forRunning::add);
    Set<Path> forCompiling = existing(SYSTEM_TOOLS);
    Map<String, Path> found = new TreeMap<>();
    List<String> stamps = new ArrayList<>();
    try {
      for (List<String> command : List.of(language.compile(), language.run())) {
        if (!command.isEmpty() && !command.get(0).contains("{")) {
          found.computeIfAbsent(
              command.get(0), name -> Executables.find(name, language, environment));
        }
      }
      for (Path tool : found.values()) {
        forRunning.addAll(beside(tool, LIBRARIES));
        forCompiling.addAll(beside(tool, TOOLS));
        forCompiling.add(tool);
        stamps.add(tool + " " + Files.size(tool) + " " + Files.getLastModifiedTime(tool));
      }
    } catch (IOException e) {
      throw new JudgeFailureException(
          "cannot read the tools for " + language.name(), e, language.install());
    }
    Optional.ofNullable(found.get(language.run().get(0))).ifPresent(forRunning::add);
    forCompiling.addAll(forRunning);
    return new Toolchain(
        language,
        located(language.compile(), found),
        located(language.run(), found),
        List.copyOf(forCompiling),
        List.copyOf(forRunning),
        Hash.ofParts(language.compile(), language.environment(), stamps));
  }

  private static Set<Path> existing(List<String> paths) {
    return paths.stream()
        .map(Path::of)
        .filter(Files::exists)
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  /** The folders with such names in the installation that PREFIX/bin/TOOL belongs to. */
  private static List<Path> beside(Path tool, Pattern names) throws IOException {
    Path bin = tool.resolveSibling("");
    if (!bin.endsWith("bin")) {
      return List.of();
    }
    try (Stream<Path> entries = Files.list(bin.resolveSibling(""))) {
      return entries
          .filter(entry -> names.matcher(entry.getFileName().toString()).matches())
          .filter(Files::isDirectory)
          .sorted()
          .toList();
    }
  }

  private static List<String> located(List<String> command, Map<String, Path> found) {
    List<String> words = new ArrayList<>(command);
    if (!words.isEmpty() && found.containsKey(words.get(0))) {
      words.set(0, String.valueOf(found.get(words.get(0))));
    }
    return words;
  }

  /** The compiler, or the interpreter if nothing is compiled. */
  public String tool() {
    return (compile.isEmpty() ? run : compile).get(0);
  }

  /** The compiler may start others and write its folder, and sees nothing else of the host. */
  public Box compileBox(
      Box.WritableFolder folder, List<String> files, String entry, BoxLimits caps) {
    List<String> variables = new ArrayList<>(language.environment());
    variables.add("PATH=" + Path.of(tool()).getParent() + ":/usr/bin:/bin");
    variables.add("TMPDIR=" + folder.path());
    // A name must not pass for an option, or for a file of options.
    UnaryOperator<String> plain = name -> name.matches("(?s)[-@+].*") ? "./" + name : name;
    List<String> command =
        expand(compile, folder.path(), files.stream().map(plain).toList(), plain.apply(entry));
    return new Box(command, forCompiling, caps, variables, Optional.of(folder), true);
  }

  /** A box that runs a program from its folder, which it can only read. */
  public Box runBox(
      Path folder, Collection<String> names, String entry, List<String> arguments, BoxLimits caps) {
    List<String> files =
        language.sourcesAmong(names).stream().map(name -> folder.resolve(name).toString()).toList();
    List<String> command = expand(run, folder, files, folder.resolve(entry).toString());
    command.addAll(arguments);
    return new Box(command, forRunning, caps, language.environment(), Optional.empty(), false)
        .startingIn(folder);
  }

  private static List<String> expand(
      List<String> command, Path folder, List<String> files, String main) {
    List<String> words = new ArrayList<>();
    for (String word : command) {
      if (word.equals("{files}")) {
        words.addAll(files);
      } else {
        words.add(word.replace("{folder}", folder.toString()).replace("{main}", main));
      }
    }
    return words;
  }
}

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
import java.util.Collections;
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
 * A language's compiler or interpreter as installed on this host, and the paths that it needs. Only
 * an installation's folders of programs, libraries and headers are readable, so that folders such
 * as /usr/src stay hidden.
 *
 * @param identity a hash that changes when the tools or the compile command do
 */
public record Toolchain(
    Language language,
    List<String> compile,
    List<String> run,
    List<Path> readableToCompile,
    List<Path> readableToRun,
    String identity) {
  private static final Pattern LIBRARIES = Pattern.compile("lib(64)?");
  private static final Pattern TOOLS = Pattern.compile("bin|include|lib(64|exec)?|.*-linux-.*");
  private static final List<String> SYSTEM_TOOLS = List.of("/bin", "/usr/bin", "/usr/include");

  /** Throws {@link JudgeFailureException} if a program that the language names is not installed. */
  static Toolchain find(Language language, Map<String, String> environment) {
    Set<Path> readableToRun = existing(Jdk.SYSTEM_LIBRARIES);
    language.read().stream().filter(Files::exists).forEach(readableToRun::add);
    Set<Path> readableToCompile = existing(SYSTEM_TOOLS);
    Map<String, Path> found = new TreeMap<>();
    List<String> versions = new ArrayList<>();
    try {
      for (List<String> command : List.of(language.compile(), language.run())) {
        if (!command.isEmpty() && !command.get(0).contains("{")) {
          found.computeIfAbsent(
              command.get(0), name -> Executables.find(name, language, environment));
        }
      }
      for (Path tool : found.values()) {
        readableToRun.addAll(installedFolders(tool, LIBRARIES));
        readableToCompile.addAll(installedFolders(tool, TOOLS));
        readableToCompile.add(tool);
        versions.add(tool + " " + Files.size(tool) + " " + Files.getLastModifiedTime(tool));
      }
    } catch (IOException e) {
      throw new JudgeFailureException(
          "cannot read the tools for " + language.name(), e, language.install());
    }
    Optional.ofNullable(found.get(language.run().get(0))).ifPresent(readableToRun::add);
    readableToCompile.addAll(readableToRun);
    return new Toolchain(
        language,
        withFullPath(language.compile(), found),
        withFullPath(language.run(), found),
        List.copyOf(readableToCompile),
        List.copyOf(readableToRun),
        Hash.ofParts(language.compile(), language.environment(), versions));
  }

  private static Set<Path> existing(List<String> paths) {
    return paths.stream()
        .map(Path::of)
        .filter(Files::exists)
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  /** For a tool at PREFIX/bin/TOOL, lists the folders of PREFIX whose names match. */
  private static List<Path> installedFolders(Path tool, Pattern names) throws IOException {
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

  private static List<String> withFullPath(List<String> command, Map<String, Path> found) {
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

  /** Whether this is G++, called as the built-in C++ calls it, so that its flags can be varied. */
  public boolean isGnuCpp() {
    return Collections.indexOfSubList(compile, List.of("-o", ".program", "-x", "c++")) > 0
        && compile.get(0).matches("(.*[/-])?g\\+\\+(-[\\d.]+)?");
  }

  /** Whether this is G++ with only flags beside a program's files, so that it can link apart. */
  public boolean canLinkApart() {
    Set<String> known = Set.of(".program", "c++", "{files}", "{main}");
    return isGnuCpp()
        && compile.stream().skip(1).allMatch(word -> word.startsWith("-") || known.contains(word));
  }

  /** Returns a toolchain whose compile command ends with these flags. */
  public Toolchain withCompileFlags(List<String> flags) {
    List<String> command = Stream.concat(compile.stream(), flags.stream()).toList();
    return new Toolchain(
        language, command, run, readableToCompile, readableToRun, Hash.ofParts(identity, flags));
  }

  /** Returns a toolchain whose compiler can also read this file. */
  public Toolchain reading(Path file) {
    List<Path> readable = Stream.concat(readableToCompile.stream(), Stream.of(file)).toList();
    return new Toolchain(language, compile, run, readable, readableToRun, identity);
  }

  /** Returns a G++ that precompiles a header into a file, with the flags that programs get. */
  public Toolchain forHeader(Path output) {
    List<String> command = new ArrayList<>(compile);
    Collections.replaceAll(command, "c++", "c++-header");
    Collections.replaceAll(command, ".program", output.toString());
    return withCompile(command);
  }

  /** Returns a G++ that compiles one file to this object file, and does not link it. */
  public Toolchain forObject(String object) {
    List<String> command = new ArrayList<>(compile);
    command.add("-c");
    Collections.replaceAll(command, ".program", object);
    return withCompile(command);
  }

  /** Returns a G++ whose files are object files, which it links. */
  public Toolchain forLinking() {
    List<String> command = new ArrayList<>(compile);
    int option = Collections.indexOfSubList(command, List.of("-x", "c++"));
    command.subList(option, option + 2).clear();
    return withCompile(command);
  }

  private Toolchain withCompile(List<String> command) {
    return new Toolchain(
        language, command, run, readableToCompile, readableToRun, Hash.ofParts(identity, command));
  }

  /** The box that compiles a program. It may start processes, and write to the program's folder. */
  public Box compileBox(
      Box.WritableFolder folder, List<String> files, String entry, BoxLimits limits) {
    List<String> variables = new ArrayList<>(language.environment());
    variables.add("PATH=" + Path.of(tool()).getParent() + ":/usr/bin:/bin");
    variables.add("TMPDIR=" + folder.path());
    // The compiler must not mistake a file's name for an option or for an @file of options.
    UnaryOperator<String> escape = name -> name.matches("(?s)[-@+].*") ? "./" + name : name;
    List<String> command =
        expand(compile, folder.path(), files.stream().map(escape).toList(), escape.apply(entry));
    return new Box(
        command, readableToCompile, limits, variables, Optional.of(folder), true, Optional.empty());
  }

  /** A box that runs a program from its folder, which it can only read. */
  public Box runBox(
      Path folder,
      Collection<String> names,
      String entry,
      List<String> arguments,
      BoxLimits limits) {
    List<String> files =
        language.sourcesAmong(names).stream().map(name -> folder.resolve(name).toString()).toList();
    List<String> command = expand(run, folder, files, folder.resolve(entry).toString());
    command.addAll(arguments);
    return new Box(
            command,
            readableToRun,
            limits,
            language.environment(),
            Optional.empty(),
            false,
            Optional.empty())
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

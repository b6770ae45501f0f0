package dev.gauntlet.program;

import java.io.File;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Which files of a source use which others, as far as skimming their text shows. */
final class DependencyGraph {
  /** Group 1 is the directive up to the name, and group 2 is the name with its delimiters. */
  static final Pattern INCLUDE =
      Pattern.compile("(?m)^(\\h*+#\\h*+include\\h*+)(\"[^\"\\n]++\"|<[^>\\n]++>)");

  private static final Pattern PYTHON_IMPORT =
      Pattern.compile("(?m)(?:^|[;:])\\h*+(?:import|from)\\h(?:[^(\\n;]*+(?:\\([^()]*+\\))?)");

  private static final Pattern GLOBAL_VARIABLE =
      Pattern.compile(
          "(?m)^(?!extern|static|typedef|using)\\w[\\w:<>,*\\h]{0,80}?(\\w++)\\h*+[=;\\[]");

  /** Group 1 is the name of the class, without its package. */
  private static final Pattern CLASS_FOR_NAME =
      Pattern.compile("\\bforName\\(\\s*+\"(?:\\w++\\.)*+(\\w++)");

  private static final Pattern EXTERN = Pattern.compile("\\bextern\\b[^;(){}]*+");

  private final List<SourceFile> files;
  private final Map<String, SourceFile> byPath = new HashMap<>();
  private final Map<String, List<SourceFile>> byDefinition = new HashMap<>();
  private final Map<String, List<SourceFile>> byGlobalVariable = new HashMap<>();
  private final Map<String, List<SourceFile>> byLowerCaseName = new HashMap<>();
  private final Map<SourceFile, List<SourceFile>> directUses = new HashMap<>();
  private final Map<SourceFile, List<SourceFile>> directIncludes = new HashMap<>();

  DependencyGraph(Source source, Collection<String> paths) {
    files = paths.stream().map(path -> new SourceFile(source, path)).toList();
    for (SourceFile file : files) {
      byPath.put(file.path, file);
      byLowerCaseName.computeIfAbsent(lower(file.name()), name -> new ArrayList<>()).add(file);
      for (String name : namesProvidedBy(file)) {
        byDefinition.computeIfAbsent(file.syntax + name, key -> new ArrayList<>()).add(file);
      }
      if (file.syntax == Syntax.C && !file.hasStart && !MainFileChooser.isDraft(file)) {
        for (String name : SourceFile.findAll(GLOBAL_VARIABLE, file.code, 1)) {
          byGlobalVariable.computeIfAbsent(name, key -> new ArrayList<>()).add(file);
        }
      }
    }
  }

  List<SourceFile> files() {
    return files;
  }

  SourceFile file(String path) {
    return Objects.requireNonNull(byPath.get(path));
  }

  /** The file and all files that it uses, directly or not. */
  Set<SourceFile> usedBy(SourceFile file) {
    return reachable(file, from -> directUses.computeIfAbsent(from, this::findUses));
  }

  /** The file and all files that it pulls in with #include, directly or not. */
  Set<SourceFile> includedBy(SourceFile file) {
    return reachable(file, from -> directIncludes.computeIfAbsent(from, this::findIncludes));
  }

  /**
   * Finds the file that an #include means. An IDE's project settings can put any folder on the
   * include path, and Windows ignores case, so any file whose path ends in the name will do.
   *
   * @param delimited the name with its quotes or angle brackets
   */
  Optional<SourceFile> resolveInclude(SourceFile from, String delimited) {
    String name = delimited.substring(1, delimited.length() - 1).replace('\\', '/');
    // The author's own "math.h" must not replace the system's <math.h>.
    if (delimited.startsWith("<") && new File("/usr/include", name).exists()) {
      return Optional.empty();
    }
    String relative = normalize(from.folder() + name);
    String tail = "/" + lower(name).replaceFirst("^(\\.\\.?/)++", "");
    List<SourceFile> matches =
        byLowerCaseName.getOrDefault(tail.substring(tail.lastIndexOf('/') + 1), List.of()).stream()
            .filter(file -> file.path.equals(relative) || lower("/" + file.path).endsWith(tail))
            // Nor may the author replace any other library header that an included file uses.
            .filter(file -> file.included || !from.included || !delimited.startsWith("<"))
            .toList();
    return MainFileChooser.narrow(
            matches,
            List.of(
                file -> file.path.equals(relative),
                file -> file.included,
                file -> file.path.endsWith(name),
                file -> !MainFileChooser.isDraft(file)))
        .stream()
        .findFirst();
  }

  /** A Python file provides its own name, and an __init__.py provides its package's. */
  private static Set<String> namesProvidedBy(SourceFile file) {
    if (file.syntax != Syntax.PYTHON) {
      return file.definitions;
    }
    boolean isPackage = file.stem().equals("__init__");
    return Set.of(isPackage ? file.folder().replaceAll("^.*/(?=.)|/$", "") : file.stem());
  }

  private List<SourceFile> findUses(SourceFile file) {
    return switch (file.syntax) {
      case JAVA ->
          Stream.concat(
                  definersOf(file.words, file),
                  definersOf(SourceFile.findAll(CLASS_FOR_NAME, file.text, 1), file))
              .toList();
      case C ->
          Stream.of(
                  findIncludes(file).stream(),
                  definersOf(file.words, file),
                  definersOfExterns(file))
              .flatMap(Function.identity())
              .flatMap(used -> Stream.concat(Stream.of(used), implementationsOf(used)))
              .toList();
      case PYTHON -> {
        String imports = String.join(" ", SourceFile.findAll(PYTHON_IMPORT, file.code, 0));
        yield definersOf(SourceFile.findAll(Syntax.WORD, imports, 0), file).toList();
      }
      case OTHER -> List.of();
    };
  }

  /** Variables have short and common names, so only those that are declared extern count. */
  private Stream<SourceFile> definersOfExterns(SourceFile file) {
    String declarations = String.join(" ", SourceFile.findAll(EXTERN, file.code, 0));
    return SourceFile.findAll(Syntax.WORD, declarations, 0).stream()
        .flatMap(name -> byGlobalVariable.getOrDefault(name, List.of()).stream());
  }

  private List<SourceFile> findIncludes(SourceFile file) {
    return SourceFile.findAll(INCLUDE, file.text, 2).stream()
        .sorted()
        .flatMap(name -> resolveInclude(file, name).stream())
        .toList();
  }

  /** For "list.h", this finds "list.c" or "list.cpp". */
  private Stream<SourceFile> implementationsOf(SourceFile header) {
    return Stream.of(".c", ".cc", ".cpp")
        .flatMap(
            extension ->
                byLowerCaseName.getOrDefault(lower(header.stem()) + extension, List.of()).stream())
        .filter(file -> !file.hasStart && header.isHeader())
        .filter(file -> !MainFileChooser.isDraft(file));
  }

  /**
   * Where several files define a name, such as two copies of a helper, the nearest one is meant.
   */
  private Stream<SourceFile> definersOf(Set<String> names, SourceFile user) {
    return names.stream()
        .filter(name -> byDefinition.containsKey(user.syntax + name))
        .filter(name -> !user.definitions.contains(name))
        .sorted()
        .flatMap(
            name ->
                MainFileChooser.narrow(
                    byDefinition.getOrDefault(user.syntax + name, List.of()),
                    List.of(
                        file -> file != user,
                        file -> file.included,
                        file -> !MainFileChooser.isDraft(file),
                        file -> file.stem().equals(name),
                        file -> !file.hasStart,
                        file -> file.folder().equals(user.folder())))
                    .stream());
  }

  private static Set<SourceFile> reachable(
      SourceFile start, Function<SourceFile, List<SourceFile>> edges) {
    Set<SourceFile> found = new LinkedHashSet<>(List.of(start));
    List<SourceFile> queue = new ArrayList<>(found);
    for (int i = 0; i < queue.size(); i++) {
      edges.apply(queue.get(i)).stream().filter(found::add).forEach(queue::add);
    }
    return found;
  }

  /** Removes "." and ".." from a relative path. Path.of would reject some of the names here. */
  static String normalize(String path) {
    Deque<String> parts = new ArrayDeque<>();
    for (String part : path.split("/")) {
      if (part.equals("..")) {
        parts.pollLast();
      } else if (!part.equals(".")) {
        parts.addLast(part);
      }
    }
    return String.join("/", parts);
  }

  private static String lower(String text) {
    return text.toLowerCase(Locale.ROOT);
  }
}

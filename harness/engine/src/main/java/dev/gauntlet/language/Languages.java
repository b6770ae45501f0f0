package dev.gauntlet.language;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.gauntlet.yaml.Yaml;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** All known languages. The user's own come first, so they win where extensions overlap. */
public record Languages(List<Language> all) {
  public Languages {
    all = List.copyOf(all);
  }

  private static final class BuiltIn {
    static final Languages LANGUAGES = new Languages(LanguagesYaml.builtIn());
  }

  public static Languages builtIn() {
    return BuiltIn.LANGUAGES;
  }

  /** Loads the built-in languages and those of the user's languages.yaml, if there is one. */
  public static Languages of(Map<String, String> environment) {
    String named = environment.getOrDefault("GAUNTLET_LANGUAGES", "");
    String shared = environment.getOrDefault("XDG_CONFIG_HOME", "");
    String settings =
        shared.startsWith("/")
            ? shared
            : environment.getOrDefault("HOME", "/nonexistent") + "/.config";
    Path file = named.isEmpty() ? Path.of(settings, "gauntlet", "languages.yaml") : Path.of(named);
    Languages all =
        named.isEmpty() && !Files.exists(file)
            ? builtIn()
            : new Languages(LanguagesYaml.withBuiltIn(Yaml.read(file)));
    return all.withoutMissingPyPy(environment);
  }

  /** A program that asks for PyPy is still Python, so it runs on CPython if there is no PyPy. */
  private Languages withoutMissingPyPy(Map<String, String> environment) {
    return new Languages(
        all.stream()
            .filter(
                one ->
                    !one.id().equals(Language.PYPY)
                        || Executables.isOnPath(one.run().get(0), environment))
            .toList());
  }

  public Optional<Language> byId(String id) {
    return all.stream().filter(language -> language.id().equals(id)).findFirst();
  }

  /** Whether a file name or relative path names a source or a header that is not hidden. */
  public boolean isSourceFile(String name) {
    for (String part : name.split("/")) {
      if (part.startsWith(".") || part.equals("__MACOSX") || part.equals("module-info.java")) {
        return false;
      }
    }
    return hasKnownExtension(name);
  }

  /** Whether a file that the user named is a source or a header, even if it is hidden. */
  public boolean hasKnownExtension(String name) {
    return !byExtension(name).isEmpty() || all.stream().anyMatch(each -> each.isHeader(name));
  }

  /** Whether this names a source file that is not a header, so that a program can start in it. */
  public boolean canStart(String name) {
    return isSourceFile(name) && !byExtension(name).isEmpty();
  }

  /** The headers in a file's folder, such as testlib.h, which a problem's program may include. */
  public List<Path> headersBeside(Path file) {
    String[] names = Files.isDirectory(file) ? null : file.resolveSibling("").toFile().list();
    return Stream.of(names == null ? new String[0] : names)
        .filter(name -> isSourceFile(name) && !canStart(name))
        .map(file::resolveSibling)
        .filter(Files::isRegularFile)
        .toList();
  }

  /** Lists one extension of each language for a message, as in ".java, .c, .cpp or .py". */
  public String usualExtensions() {
    List<String> extensions =
        all.stream().map(each -> each.extensions().get(0)).distinct().toList();
    int last = extensions.size() - 1;
    return String.join(", ", extensions.subList(0, last)) + " or " + extensions.get(last);
  }

  /** The language of one file, going by its extension and its first line. */
  public Optional<Language> ofFile(String name, byte[] bytes) {
    String first =
        new String(bytes, 0, Math.min(bytes.length, 200), ISO_8859_1)
            .lines()
            .findFirst()
            .orElse("");
    return byExtension(name).stream()
        .filter(each -> each.firstLine().matcher(first).find())
        .findFirst();
  }

  /** Tries the exact case first, because .C is C++ and .c is C. */
  private List<Language> byExtension(String name) {
    List<Language> exact = all.stream().filter(each -> each.hasExtensionOf(name)).toList();
    String lower = name.toLowerCase(Locale.ROOT);
    return exact.isEmpty()
        ? all.stream().filter(each -> each.hasExtensionOf(lower)).toList()
        : exact;
  }
}

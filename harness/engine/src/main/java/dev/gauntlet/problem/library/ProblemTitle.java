package dev.gauntlet.problem.library;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.io.Links;
import dev.gauntlet.problem.testcaseac.TestcaseAcFolder;
import dev.gauntlet.yaml.Yaml;
import dev.gauntlet.yaml.YamlNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * A problem as a search lists it.
 *
 * @param title empty if the problem has none, or if its settings cannot be read
 */
public record ProblemTitle(String id, String title) {
  /** Reads the title in a problem's folder. It reads no file that lies outside the root. */
  public static ProblemTitle read(String id, Path folder, Path root) {
    Optional<String> title =
        textAt(folder.resolve(TestcaseAcFolder.METADATA), "title", root)
            .or(() -> textAt(folder.resolve("problem.yaml"), "name", root));
    return new ProblemTitle(id, title.orElse("").replaceAll("\\R|\\s", " ").strip());
  }

  private static Optional<String> textAt(Path file, String key, Path root) {
    if (!Files.isRegularFile(file) || !Links.isInside(file, root)) {
      return Optional.empty();
    }
    try {
      return Yaml.read(file).get(key).map(ProblemTitle::inAllLanguages);
    } catch (BadInputException reportedWhenLoaded) {
      return Optional.empty();
    }
  }

  private static String inAllLanguages(YamlNode name) {
    return name instanceof YamlNode.Mapping
        ? name.entries().values().stream().map(YamlNode::text).collect(Collectors.joining(" / "))
        : name.text();
  }

  /** Whether the id or the title holds a text, ignoring letter case, spaces and Unicode forms. */
  public boolean matches(String text) {
    String wanted = folded(text);
    return folded(id).contains(wanted) || folded(title).contains(wanted);
  }

  private static String folded(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFKC)
        .toLowerCase(Locale.ROOT)
        .replace(" ", "");
  }
}

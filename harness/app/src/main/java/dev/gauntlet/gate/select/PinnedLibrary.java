package dev.gauntlet.gate.select;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Diagnostic;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.problem.library.Libraries;
import dev.gauntlet.problem.library.Library;
import dev.gauntlet.yaml.YamlNode;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A git library that gauntlet.yaml names.
 *
 * @param exclusions the tests and references to leave out, by the id of their problem
 */
public record PinnedLibrary(
    String url, String commit, Map<String, List<String>> exclusions, Place place) {
  static PinnedLibrary of(YamlNode item) {
    item.allowOnly(List.of("url", "commit", "exclude"));
    YamlNode url = item.require("url");
    if (!url.text().matches("[a-z][a-z+]*://.+|\\w[\\w.-]*@[\\w.-]+:.+|/.+")) {
      throw url.error(
          "this is not a git URL", "A git URL starts with https://, ssh://, file:// or git@.");
    }
    YamlNode commit = item.require("commit");
    if (!commit.text().matches("[0-9a-f]{40}|[0-9a-f]{64}")) {
      throw commit.error(
          "'" + commit.text() + "' is not a whole commit hash",
          "Give all 40 digits in lower case. A branch or a tag could change the tests.");
    }
    Map<String, List<String>> exclusions = new TreeMap<>();
    item.get("exclude")
        .map(YamlNode::entries)
        .orElse(Map.of())
        .forEach(
            (id, names) -> exclusions.put(id, names.items().stream().map(YamlNode::text).toList()));
    return new PinnedLibrary(url.text(), commit.text(), exclusions, item.place());
  }

  /** Fetches the library, unless this host has that commit. */
  Library open(Libraries libraries) {
    try {
      return libraries.pinned(url, commit).excluding(exclusions);
    } catch (BadInputException e) {
      throw new BadInputException(
          e.diagnostics().stream()
              .map(d -> new Diagnostic(place, d.message(), d.remedy()))
              .toList());
    }
  }
}

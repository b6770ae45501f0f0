package dev.gauntlet.gate;

import dev.gauntlet.io.Glob;
import dev.gauntlet.language.Languages;
import dev.gauntlet.verify.solution.Label;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Says from a file's path which solution it is a part of. */
record Layout(Settings settings, Languages languages) {
  private static final Pattern BAEKJOON_HUB =
      Pattern.compile("(?s)(?:.*/)?백준/[^/]+/0*([0-9]+)\\.[^/]*/[^/]+");

  private static final Pattern PROSE =
      Pattern.compile(
          "(?is)readme|license|\\.git(keep|ignore|attributes)|\\.ds_store"
              + "|.*\\.(md|txt|rst|adoc|pdf|png|jpe?g|gif|svg|webp|in|ans|out|ya?ml)");

  /**
   * A solution that a file belongs to.
   *
   * @param path the solution's file or folder
   * @param required whether it must be judged, as under solutions/. A study repository holds many
   *     solutions to problems that Gauntlet lacks, and those are skipped.
   */
  record Claim(String problem, String path, Label label, boolean required) {}

  Optional<Claim> claim(Entry file) {
    if (isProse(file) || settings.ignores(file.path())) {
      return Optional.empty();
    }
    return mapped(file).or(() -> labelled(file.parts())).or(() -> fromBaekjoonHub(file));
  }

  /** Whether the settings speak for a file, so that under problems/ it need be no problem's. */
  boolean isSpokenFor(Entry file) {
    return settings.ignores(file.path()) || mapped(file).isPresent();
  }

  /** A hidden name does not keep a file from being judged. */
  boolean isSource(Entry file) {
    return languages.isSourceFile("x" + file.name());
  }

  private boolean isProse(Entry file) {
    return file.kind() == Entry.Kind.FILE
        && !isSource(file)
        && PROSE.matcher(file.name()).matches();
  }

  private Optional<Claim> mapped(Entry file) {
    for (Settings.Mapping mapping : settings.mappings()) {
      Optional<Glob.Match> match = mapping.path().match(file.path());
      if (match.isPresent()) {
        return match.map(m -> new Claim(mapping.problemOf(m), m.path(), Label.ACCEPTED, false));
      }
    }
    return Optional.empty();
  }

  private static Optional<Claim> labelled(List<String> parts) {
    if (parts.get(0).equals("solutions")) {
      return Optional.of(below(parts, 2, parts.size() > 1 ? parts.get(1) : ""));
    }
    if (parts.size() > 3 && parts.get(0).equals("problems")) {
      boolean accepted = parts.get(2).equals("submissions") && parts.get(3).equals("accepted");
      if (accepted || parts.get(2).equals("solutions")) {
        return Optional.of(below(parts, 3, parts.get(1)));
      }
    }
    return Optional.empty();
  }

  /** As for verify, each file or folder in a label's folder is one solution. */
  private static Claim below(List<String> parts, int labelAt, String problem) {
    Label label = Label.of(parts.size() > labelAt + 1 ? parts.get(labelAt) : "");
    String path = String.join("/", parts.subList(0, Math.min(parts.size(), labelAt + 2)));
    return new Claim(problem, path, label, true);
  }

  private static Optional<Claim> fromBaekjoonHub(Entry file) {
    Matcher hub = BAEKJOON_HUB.matcher(Glob.composed(file.path()));
    return hub.matches()
        ? Optional.of(new Claim("boj" + hub.group(1), file.path(), Label.ACCEPTED, false))
        : Optional.empty();
  }
}

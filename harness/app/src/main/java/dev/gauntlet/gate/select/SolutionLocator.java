package dev.gauntlet.gate.select;

import dev.gauntlet.gate.git.GitFile;
import dev.gauntlet.io.Glob;
import dev.gauntlet.language.Languages;
import dev.gauntlet.verify.solution.Label;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the solution that a file belongs to, from the file's path. */
public record SolutionLocator(GateSettings settings, Languages languages) {
  private static final Pattern BAEKJOON_HUB =
      Pattern.compile("(?s)(?:.*/)?백준/[^/]+/0*([0-9]+)\\.[^/]*/[^/]+");

  private static final Pattern NOTES_AND_DATA =
      Pattern.compile(
          "(?is)readme|license|\\.git(keep|ignore|attributes)|\\.ds_store"
              + "|.*\\.(md|txt|rst|adoc|pdf|png|jpe?g|gif|svg|webp|in|ans|out|ya?ml)");

  public Optional<SolutionLocation> locate(GitFile file) {
    if (isNoteOrData(file) || settings.ignores(file.path())) {
      return Optional.empty();
    }
    return mapped(file).or(() -> labelled(file.parts())).or(() -> fromBaekjoonHub(file));
  }

  /** Returns whether gauntlet.yaml maps or ignores the file. */
  boolean isConfigured(GitFile file) {
    return settings.ignores(file.path()) || mapped(file).isPresent();
  }

  /** The prefix makes a hidden file count as a source too, so that it cannot avoid being judged. */
  boolean isSource(GitFile file) {
    return languages.isSourceFile("x" + file.name());
  }

  private boolean isNoteOrData(GitFile file) {
    return file.isRegular() && !isSource(file) && NOTES_AND_DATA.matcher(file.name()).matches();
  }

  private Optional<SolutionLocation> mapped(GitFile file) {
    for (GateSettings.Mapping mapping : settings.mappings()) {
      Optional<Glob.Match> match = mapping.path().match(file.path());
      if (match.isPresent()) {
        return match.map(
            m -> new SolutionLocation(mapping.problemOf(m), m.path(), Label.ACCEPTED, false));
      }
    }
    return Optional.empty();
  }

  private static Optional<SolutionLocation> labelled(List<String> parts) {
    if (parts.get(0).equals("solutions")) {
      return Optional.of(inLabelFolder(parts, 2, parts.size() > 1 ? parts.get(1) : ""));
    }
    if (parts.size() > 3 && parts.get(0).equals("problems")) {
      boolean accepted = parts.get(2).equals("submissions") && parts.get(3).equals("accepted");
      if (accepted || parts.get(2).equals("solutions")) {
        return Optional.of(inLabelFolder(parts, 3, parts.get(1)));
      }
    }
    return Optional.empty();
  }

  /** As in {@code verify}, each file or folder in a label's folder is one solution. */
  private static SolutionLocation inLabelFolder(List<String> parts, int labelAt, String problem) {
    Label label = Label.of(parts.size() > labelAt + 1 ? parts.get(labelAt) : "");
    String path = String.join("/", parts.subList(0, Math.min(parts.size(), labelAt + 2)));
    return new SolutionLocation(problem, path, label, true);
  }

  private static Optional<SolutionLocation> fromBaekjoonHub(GitFile file) {
    Matcher hub = BAEKJOON_HUB.matcher(Glob.composed(file.path()));
    return hub.matches()
        ? Optional.of(
            new SolutionLocation("boj" + hub.group(1), file.path(), Label.ACCEPTED, false))
        : Optional.empty();
  }
}

package dev.gauntlet.verify.solution;

import dev.gauntlet.verdict.Verdict;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The verdicts that a solution must get, as given by the name of its folder.
 *
 * @param name the name of the folder, or empty for a solution that is in no label's folder
 */
public record Label(String name, Set<Verdict> verdicts) {
  public static final Label ACCEPTED = new Label("accepted", Set.of(Verdict.AC));

  /**
   * The host decides whether the time or the memory limit is hit first, so both folders permit
   * both.
   */
  public static final List<Label> KNOWN =
      List.of(
          ACCEPTED,
          new Label("borderline", Set.of(Verdict.AC, Verdict.TLE)),
          new Label("wrong_answer", Set.of(Verdict.WA)),
          new Label("time_limit_exceeded", Set.of(Verdict.TLE, Verdict.MLE)),
          new Label("memory_limit_exceeded", Set.of(Verdict.TLE, Verdict.MLE)),
          new Label("run_time_error", Set.of(Verdict.RTE)));

  public Label {
    verdicts = Collections.unmodifiableSet(EnumSet.copyOf(verdicts));
  }

  /**
   * Returns the label of a folder. An unknown name is a contributor's, whose solutions must be
   * accepted.
   */
  public static Label of(String folder) {
    return KNOWN.stream()
        .filter(label -> label.name.equals(folder))
        .findFirst()
        .orElseGet(() -> new Label(folder, ACCEPTED.verdicts));
  }

  public static List<String> knownNames() {
    return KNOWN.stream().map(Label::name).toList();
  }

  public boolean permits(Verdict verdict) {
    return verdicts.contains(verdict);
  }

  public boolean mustBeAccepted() {
    return verdicts.equals(ACCEPTED.verdicts);
  }

  public boolean mustBeTooSlow() {
    return permits(Verdict.TLE) && !permits(Verdict.AC) && !permits(Verdict.WA);
  }

  /** Returns the permitted verdicts, as in "AC or TLE". */
  public String expectation() {
    return verdicts.stream().map(Verdict::name).collect(Collectors.joining(" or "));
  }
}

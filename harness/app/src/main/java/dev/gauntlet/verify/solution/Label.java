package dev.gauntlet.verify.solution;

import dev.gauntlet.verdict.Verdict;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What a solution's folder promises about it.
 *
 * @param name the folder's, or empty for a solution that lies in none
 */
public record Label(String name, Set<Verdict> verdicts) {
  public static final Label ACCEPTED = new Label("accepted", Set.of(Verdict.AC));

  /** Which of the two limits is met first depends on the host, so each folder permits both. */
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

  /** Any folder that is not a known label is a contributor's, and must be accepted. */
  public static Label of(String folder) {
    return KNOWN.stream()
        .filter(label -> label.name.equals(folder))
        .findFirst()
        .orElseGet(() -> new Label(folder, ACCEPTED.verdicts));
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

  /** Reads like "AC or TLE". */
  public String expectation() {
    return verdicts.stream().map(Verdict::name).collect(Collectors.joining(" or "));
  }
}

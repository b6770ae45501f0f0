package dev.gauntlet.report;

import java.util.Comparator;
import java.util.stream.Stream;

/** How serious a finding is, in ascending order. */
public enum Severity {
  /** A file was left out, which is not a failure. */
  SKIPPED("skipped"),
  WARNING("warning"),
  /** A check failed. */
  ERROR("error"),
  /** The problem cannot be used as it is. */
  BROKEN("error"),
  /** The judge failed, which says nothing about the problem or the solution. */
  JUDGE_ERROR("judge error");

  private final String title;

  Severity(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }

  public boolean fails() {
    return compareTo(ERROR) >= 0;
  }

  /** Returns the most serious one, or the lowest severity if there are none. */
  public static Severity max(Stream<Severity> severities) {
    return severities.max(Comparator.naturalOrder()).orElse(SKIPPED);
  }
}

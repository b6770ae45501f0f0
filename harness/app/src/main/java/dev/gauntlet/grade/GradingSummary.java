package dev.gauntlet.grade;

import dev.gauntlet.grade.result.ClassResults;
import dev.gauntlet.grade.site.CourseSite;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a run has to tell once the grades are written.
 *
 * @param judged how many submissions ran any test in this run
 * @param reused how many needed none, because an earlier run had judged them
 */
public record GradingSummary(
    CourseSite site, ClassResults results, int judged, int reused, List<Move> moved) {

  /** A score that differs from the last run's; null stands for none. */
  public record Move(
      String id, String name, String problem, @Nullable Double from, @Nullable Double to) {}
}

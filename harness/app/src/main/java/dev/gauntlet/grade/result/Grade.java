package dev.gauntlet.grade.result;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One student's result on one problem.
 *
 * @param verdict a verdict of the judge, or {@link #MISSING}
 * @param score after the late penalty; null for JE and for a missing student, never a zero
 * @param rawScore before the late penalty
 * @param submittedAt as the course site gave it; empty if it gave none
 * @param sourceHash empty if nothing was judged
 * @param hosts where its tests ran; more than one after a partial regrade on another machine
 */
public record Grade(
    String id,
    String name,
    String problem,
    String verdict,
    @Nullable Double score,
    @Nullable Double rawScore,
    double maxScore,
    boolean late,
    boolean borderline,
    String note,
    String submittedAt,
    String sourceHash,
    String compilerMessage,
    List<Host> hosts,
    List<GroupScore> groups,
    List<TestRun> tests) {

  public static final String MISSING = "MISSING";

  public Grade {
    hosts = List.copyOf(hosts);
    groups = List.copyOf(groups);
    tests = List.copyOf(tests);
  }

  /** The points of one group, before the late penalty. */
  public record GroupScore(String name, double score, double maxScore) {}

  public boolean judgeFailed() {
    return verdict.equals("JE");
  }

  public List<TestRun> failures() {
    return tests.stream().filter(TestRun::failed).toList();
  }
}

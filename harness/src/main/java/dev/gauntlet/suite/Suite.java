package dev.gauntlet.suite;

import dev.gauntlet.problem.Problem;
import java.util.List;

/** A problem's tests in the order that they are judged, and the checker for their outputs. */
public record Suite(Problem problem, List<Test> tests, Checker checker) {
  public Suite {
    tests = List.copyOf(tests);
  }

  public Suite withTests(List<Test> others) {
    return new Suite(problem, others, checker);
  }
}

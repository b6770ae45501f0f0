package dev.gauntlet.report;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.suite.Suite;
import dev.gauntlet.suite.TestCase;
import dev.gauntlet.verdict.Result;
import dev.gauntlet.verdict.TestResult;
import dev.gauntlet.verdict.Verdict;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** What a solution printed on the inputs that have no answer. */
public record UncheckedOutputs(Suite suite, Result result) {
  private List<TestResult> runs() {
    Set<String> unanswered =
        suite.unanswered().stream().map(TestCase::name).collect(Collectors.toSet());
    return result.tests().stream()
        .filter(test -> test.verdict() == Verdict.AC && unanswered.contains(test.name()))
        .toList();
  }

  /** Whether no run failed and no output was checked, so that AC would claim too much. */
  public boolean leaveNoVerdict() {
    return result.verdict() == Verdict.AC && suite.unanswered().size() == suite.tests().size();
  }

  public void print(Terminal terminal, String solution) {
    if (leaveNoVerdict()) {
      terminal.println(
          SafeText.line(solution) + " ran, but gets no verdict: no input has an answer.");
    }
    for (TestResult run : runs()) {
      terminal.println("");
      terminal.println(
          run.name()
              + " has no answer. "
              + (run.feedback().isEmpty() ? "There was no output." : "The output was:"));
      SafeText.lines(run.feedback()).lines().forEach(line -> terminal.println("  " + line));
    }
  }

  public void addTo(ObjectNode json) {
    if (!suite.unanswered().isEmpty()) {
      json.set(
          "unchecked",
          Json.array(
              runs(), run -> Json.object().put("name", run.name()).put("output", run.feedback())));
    }
    if (leaveNoVerdict()) {
      json.putNull("verdict").putNull("score");
    }
  }
}

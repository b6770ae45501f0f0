package dev.gauntlet.report;

import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.verdict.Result;
import dev.gauntlet.verdict.TestResult;

/** A verdict in one line, and the details that led to it. Both are unescaped. */
public record Explanation(String headline, String details) {
  public static Explanation of(Result result) {
    return result
        .failure()
        .map(Explanation::of)
        .orElse(new Explanation(TextFormat.verdict(result.verdict()), result.message()));
  }

  public static Explanation of(TestResult test) {
    String details = test.message();
    if (!test.expected().isEmpty() || !test.actual().isEmpty()) {
      details += "\nexpected: " + SafeText.line(test.expected());
      details += "\nactual:   " + SafeText.line(test.actual());
    }
    return new Explanation(TextFormat.verdict(test.verdict()) + " on " + test.name(), details);
  }

  /** Returns a copy with more lines of details. */
  public Explanation plus(String lines) {
    return new Explanation(headline, (details + "\n" + lines).strip());
  }

  public String text() {
    return (headline + "\n" + details).strip();
  }
}

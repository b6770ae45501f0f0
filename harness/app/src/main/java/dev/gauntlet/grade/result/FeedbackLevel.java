package dev.gauntlet.grade.result;

/** How much of the hidden tests a student's feedback shows. Each level includes those before it. */
public enum FeedbackLevel {
  SCORE,
  VERDICTS,
  COUNTEREXAMPLE,
  EVERYTHING;

  public boolean shows(FeedbackLevel level) {
    return compareTo(level) >= 0;
  }

  /** A hidden test's message, time or name can reveal its input, so only the top level has them. */
  public boolean showsDetailsOf(TestRun test) {
    return this == EVERYTHING || (shows(VERDICTS) && test.sample());
  }

  /** The name of the grade's test at this index, or its number if the name is hidden. */
  public String nameOf(Grade grade, int index) {
    TestRun test = grade.tests().get(index);
    return showsDetailsOf(test) ? test.name() : "test " + (index + 1);
  }
}

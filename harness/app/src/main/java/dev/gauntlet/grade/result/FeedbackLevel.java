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

  /** Messages, times and even names can spell out a hidden input, so they come last. */
  public boolean showsDetailsOf(TestRun test) {
    return this == EVERYTHING || (shows(VERDICTS) && test.sample());
  }

  /** The name of a grade's test at this index, or only its number. */
  public String nameOf(Grade grade, int index) {
    TestRun test = grade.tests().get(index);
    return showsDetailsOf(test) ? test.name() : "test " + (index + 1);
  }
}

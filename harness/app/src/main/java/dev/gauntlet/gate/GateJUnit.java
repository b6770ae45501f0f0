package dev.gauntlet.gate;

import dev.gauntlet.report.JUnitCase;
import dev.gauntlet.report.JUnitCase.Status;
import dev.gauntlet.verify.VerificationJUnit;
import java.util.ArrayList;
import java.util.List;

/** The outcome as JUnit cases: one for each solution, and one for whatever else fails the gate. */
public final class GateJUnit {
  private static final List<String> SUITE = List.of("gate");

  private GateJUnit() {}

  public static List<JUnitCase> cases(Outcome outcome) {
    List<JUnitCase> cases = new ArrayList<>();
    for (Ruling ruling : outcome.rulings()) {
      cases.add(
          JUnitCase.ofSolution(
              ruling.problem(),
              ruling.solution(),
              ruling.verdict(),
              ruling.result(),
              ruling.ok(),
              ruling.inFull()));
    }
    cases.addAll(VerificationJUnit.cases(outcome.verifications()));
    for (Note note : outcome.notes()) {
      if (note.level() != Note.Level.WARNING) {
        String file = note.diagnostic().place().file();
        String name = file.isEmpty() ? "judge" : file;
        cases.add(new JUnitCase(SUITE, name, status(note.level()), "gate", note.render(), 0));
      }
    }
    // Jenkins fails a build whose report is empty.
    if (cases.isEmpty()) {
      cases.add(new JUnitCase(SUITE, "nothing to judge", Status.PASSED, "", "", 0));
    }
    return cases;
  }

  private static Status status(Note.Level level) {
    return switch (level) {
      case SKIPPED, WARNING -> Status.SKIPPED;
      case ERROR -> Status.FAILURE;
      case BROKEN, FAULT -> Status.ERROR;
    };
  }
}

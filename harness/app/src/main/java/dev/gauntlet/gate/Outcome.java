package dev.gauntlet.gate;

import dev.gauntlet.verdict.Verdict;
import dev.gauntlet.verify.Finding;
import dev.gauntlet.verify.Verification;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** All that the gate found. */
public record Outcome(
    Revisions revisions, List<Ruling> rulings, List<ProblemChange> problems, List<Note> notes) {
  public Outcome {
    rulings = List.copyOf(rulings);
    problems = List.copyOf(problems);
    notes = List.copyOf(notes);
  }

  /** SKIPPED also if there is nothing to say. */
  public Note.Level worst() {
    return Stream.concat(
            rulings.stream().filter(ruling -> !ruling.ok()).map(Outcome::level),
            everyNote().stream().map(Note::level))
        .max(Comparator.naturalOrder())
        .orElse(Note.Level.SKIPPED);
  }

  private static Note.Level level(Ruling failed) {
    return failed.verdict() == Verdict.JE ? Note.Level.FAULT : Note.Level.ERROR;
  }

  List<Verification> verifications() {
    return problems.stream().flatMap(problem -> problem.verification().stream()).toList();
  }

  /** The notes, the changed problems, and what verifying them found. */
  List<Note> everyNote() {
    return Stream.of(
            notes.stream(),
            problems.stream().map(ProblemChange::asNote),
            verifications().stream().flatMap(v -> v.findings().stream()).map(Outcome::note))
        .flatMap(some -> some)
        .toList();
  }

  /** A problem that the pull request leaves broken is the pull request's failure. */
  private static Note note(Finding finding) {
    Note.Level level =
        switch (finding.severity()) {
          case WARNING -> Note.Level.WARNING;
          case ERROR, BROKEN -> Note.Level.ERROR;
          case FAULT -> Note.Level.FAULT;
        };
    return new Note(level, finding.diagnostic());
  }

  /** One sentence. */
  String conclusion() {
    long failed = rulings.stream().filter(ruling -> !ruling.ok()).count();
    long errors = everyNote().stream().filter(note -> note.level().fails()).count();
    long skipped = notes.stream().filter(note -> note.level() == Note.Level.SKIPPED).count();
    if (rulings.isEmpty() && problems.isEmpty() && errors == 0) {
      return "Nothing to judge: "
          + (skipped == 0
              ? "no solution or problem has changed"
              : count(skipped, "file") + " skipped")
          + " since "
          + revisions.baseName()
          + ".";
    }
    return (worst().fails() ? "Failed: " : "Passed: ")
        + count(rulings.size(), "solution")
        + " judged"
        + (failed > 0 ? ", " + failed + " failed" : "")
        + (skipped > 0 ? ", " + skipped + " skipped" : "")
        + (problems.isEmpty() ? "" : ", " + count(problems.size(), "problem") + " changed")
        + (errors > 0 ? ", " + count(errors, "error") : "")
        + ".";
  }

  private static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }
}

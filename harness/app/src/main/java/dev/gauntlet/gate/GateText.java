package dev.gauntlet.gate;

import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.report.Terminal;
import dev.gauntlet.verify.VerificationText;
import java.util.List;

/** The outcome for people: a line for each solution, the reasons for each failure, a conclusion. */
public record GateText(Terminal terminal) {
  private static final int MAX_SKIPPED = 20;

  public void print(Outcome outcome) {
    for (Ruling ruling : outcome.rulings()) {
      String mark = ruling.ok() ? terminal.good("ok    ") : terminal.bad("FAILED");
      String name = ruling.ok() ? ruling.solution() : ruling.place().toString();
      terminal.println(mark + " " + SafeText.line(name + ": " + ruling.headline()));
      SafeText.lines(ruling.inFull())
          .lines()
          .skip(1)
          .forEach(line -> terminal.println("       " + line));
    }
    for (ProblemChange problem : outcome.problems()) {
      print(problem.asNote());
      problem.verification().ifPresent(new VerificationText(terminal)::print);
    }
    List<Note> skipped =
        outcome.notes().stream().filter(note -> note.level() == Note.Level.SKIPPED).toList();
    skipped.stream().limit(MAX_SKIPPED).forEach(this::print);
    if (skipped.size() > MAX_SKIPPED) {
      terminal.println((skipped.size() - MAX_SKIPPED) + " more were skipped; --json lists all.");
    }
    outcome.notes().stream()
        .filter(note -> note.level() != Note.Level.SKIPPED)
        .forEach(this::print);
    String conclusion = SafeText.line(outcome.conclusion());
    terminal.println(
        outcome.worst().fails() ? terminal.bad(conclusion) : terminal.good(conclusion));
  }

  private void print(Note note) {
    terminal.println(SafeText.lines(note.render()));
  }
}

package dev.gauntlet.verify;

import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.problem.Group;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.report.Terminal;
import dev.gauntlet.verdict.Borderline;
import dev.gauntlet.verdict.Result;
import dev.gauntlet.verdict.Verdict;
import dev.gauntlet.verify.mutation.MutantResult;
import dev.gauntlet.verify.solution.JudgedSolution;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * A verification for people: the table of solutions against groups, the timing, and the findings.
 */
public record VerificationText(Terminal terminal, boolean everyMutant) {
  private static final int CELL = 3;

  public VerificationText(Terminal terminal) {
    this(terminal, false);
  }

  public void print(Verification verification) {
    terminal.println(
        terminal.bold(SafeText.line(verification.id()))
            + verification.problem().map(VerificationText::facts).orElse(""));
    List<JudgedSolution> rows =
        Stream.concat(verification.reference().stream(), verification.solutions().stream())
            .toList();
    if (!rows.isEmpty()) {
      printTable(verification.problem().orElseThrow().groups(), rows);
    }
    verification.time().ifPresent(this::printTime);
    verification.mutants().ifPresent(this::printMutants);
    for (Finding finding : verification.findings()) {
      String word = finding.severity().word();
      boolean warning = finding.severity() == Finding.Severity.WARNING;
      String[] parts = SafeText.lines(finding.render()).split(word + ":", 2);
      terminal.println(
          parts[0] + (warning ? terminal.wary(word) : terminal.bad(word)) + ":" + parts[1]);
    }
    printSummary(verification);
  }

  private static String facts(Problem problem) {
    int tests = problem.groups().stream().mapToInt(group -> group.tests().size()).sum();
    return SafeText.line(" (" + problem.name() + "), ")
        + String.join(
            ", ",
            problem.limits().time(),
            problem.limits().memoryMb() + " MB",
            count(tests, "test"));
  }

  private void printTable(List<Group> groups, List<JudgedSolution> rows) {
    int width = rows.stream().mapToInt(row -> name(row).length()).max().orElseThrow();
    StringBuilder heading = new StringBuilder("  " + padded("", width));
    groups.forEach(group -> heading.append("  ").append(padded(SafeText.line(group.name()), CELL)));
    terminal.println(heading + "  first caught by");
    for (JudgedSolution row : rows) {
      StringBuilder line = new StringBuilder("  " + padded(name(row), width));
      for (Group group : groups) {
        String cell = padded(cell(row.result(), group), Math.max(CELL, group.name().length()));
        line.append("  ").append(cell);
      }
      row.result()
          .failure()
          .ifPresent(test -> line.append("  ").append(SafeText.line(test.name())));
      if (!row.ok()) {
        line.append("  ").append(terminal.bad("(expected " + row.expectation() + ")"));
      }
      terminal.println(line.toString().stripTrailing());
    }
  }

  private static String name(JudgedSolution row) {
    return SafeText.line(row.solution().name());
  }

  /** A dot for a group that was passed, so that the failures stand out. */
  private static String cell(Result result, Group group) {
    if (result.tests().isEmpty()) {
      return result.verdict().name();
    }
    if (result.tests().stream().noneMatch(test -> test.group().equals(group.name()))) {
      return "-";
    }
    return result.tests().stream()
        .filter(test -> test.group().equals(group.name()) && test.verdict() != Verdict.AC)
        .map(test -> test.verdict().name())
        .findFirst()
        .orElse(".");
  }

  private void printTime(TimeMargins time) {
    terminal.println("  Slowest accepted: " + run(time.slowestAccepted(), "", time));
    time.fastestTooSlow()
        .ifPresent(
            run -> {
              boolean stopped = run.cpuMs() > time.limitMs() * (1 + Borderline.MARGIN);
              terminal.println("  Fastest too slow: " + run(run, stopped ? "at least " : "", time));
            });
    terminal.println(
        "  Suggested time limit on this host: "
            + Limits.DEFAULT.withTimeMs(time.suggestedMs()).time());
  }

  private static String run(TimeMargins.Run run, String bound, TimeMargins time) {
    return String.format(
        Locale.ROOT,
        "%s%d ms, %d%% of the limit (%s)",
        bound,
        run.cpuMs(),
        run.cpuMs() * 100 / time.limitMs(),
        SafeText.line(run.solution().name() + " on " + run.test()));
  }

  /** The missed ones are among the findings. */
  private void printMutants(List<MutantResult> fates) {
    terminal.println(
        String.format(
            Locale.ROOT,
            "  Mutants: %d in all, %d killed, %d missed, %d undecided",
            fates.size(),
            MutantResult.count(fates, MutantResult.Killed.class),
            MutantResult.count(fates, MutantResult.Missed.class),
            MutantResult.count(fates, MutantResult.Undecided.class)));
    Place last = Place.NOWHERE;
    for (MutantResult fate : fates) {
      if (everyMutant || fate.outcome() instanceof MutantResult.Undecided) {
        String by =
            fate.outcome() instanceof MutantResult.Killed killed ? ", by " + killed.test() : "";
        if (!fate.place().equals(last)) {
          last = fate.place();
          terminal.println(
              SafeText.line("    " + last + " | " + SafeText.clip(fate.source(), 100)));
        }
        terminal.println(SafeText.line("      " + fate.status() + ": " + fate.change() + by));
      }
    }
  }

  private void printSummary(Verification verification) {
    long warnings =
        verification.findings().stream()
            .filter(f -> f.severity() == Finding.Severity.WARNING)
            .count();
    long errors = verification.findings().size() - warnings;
    terminal.println(
        (verification.ok() ? terminal.good("OK") : terminal.bad("FAILED"))
            + " "
            + SafeText.line(verification.id())
            + (errors > 0 ? ", " + count(errors, "error") : "")
            + (warnings > 0 ? ", " + count(warnings, "warning") : "")
            + (verification.problem().isPresent()
                    && verification.worst().compareTo(Finding.Severity.BROKEN) >= 0
                    && verification.reference().isEmpty()
                    && verification.solutions().isEmpty()
                ? "; no solution was judged"
                : ""));
  }

  private static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  private static String padded(String text, int width) {
    return String.format(Locale.ROOT, "%-" + width + "s", text);
  }
}

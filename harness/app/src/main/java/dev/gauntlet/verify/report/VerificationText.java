package dev.gauntlet.verify.report;

import static dev.gauntlet.report.TextFormat.count;
import static dev.gauntlet.report.TextFormat.padRight;

import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.problem.Group;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.report.Finding;
import dev.gauntlet.report.Severity;
import dev.gauntlet.report.Terminal;
import dev.gauntlet.report.TextFormat;
import dev.gauntlet.verdict.Result;
import dev.gauntlet.verdict.Verdict;
import dev.gauntlet.verify.Verification;
import dev.gauntlet.verify.check.TimeMargins;
import dev.gauntlet.verify.mutation.MutantResult;
import dev.gauntlet.verify.mutation.MutantStatus;
import dev.gauntlet.verify.solution.JudgedSolution;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Prints a verification: a table of solutions against groups, the timing, and the findings. */
public record VerificationText(Terminal terminal, boolean everyMutant) {
  private static final int MIN_CELL_WIDTH = 3;

  public void print(Verification verification) {
    terminal.println(
        terminal.bold(SafeText.line(verification.id()))
            + verification.problem().map(VerificationText::describe).orElse(""));
    List<JudgedSolution> rows =
        Stream.concat(verification.reference().stream(), verification.solutions().stream())
            .toList();
    if (!rows.isEmpty()) {
      printTable(verification.problem().orElseThrow().groups(), rows);
    }
    verification.time().ifPresent(this::printTime);
    verification.mutants().ifPresent(this::printMutants);
    verification.findings().forEach(finding -> finding.print(terminal));
    printSummary(verification);
  }

  private static String describe(Problem problem) {
    int tests = problem.groups().stream().mapToInt(group -> group.tests().size()).sum();
    String size = TextFormat.limits(problem.limits()) + ", " + count(tests, "test");
    return SafeText.line(" (" + problem.name() + "), " + size);
  }

  private void printTable(List<Group> groups, List<JudgedSolution> rows) {
    int width = rows.stream().mapToInt(row -> name(row).length()).max().orElseThrow();
    StringBuilder heading = new StringBuilder("  " + padRight("", width));
    groups.forEach(
        group ->
            heading.append("  ").append(padRight(SafeText.line(group.name()), MIN_CELL_WIDTH)));
    terminal.println(heading + "  first caught by");
    for (JudgedSolution row : rows) {
      StringBuilder line = new StringBuilder("  " + padRight(name(row), width));
      for (Group group : groups) {
        String cell =
            padRight(cell(row.result(), group), Math.max(MIN_CELL_WIDTH, group.name().length()));
        line.append("  ").append(cell);
      }
      row.result()
          .failure()
          .ifPresent(test -> line.append("  ").append(SafeText.line(test.name())));
      if (!row.ok()) {
        line.append("  ").append(terminal.red("(expected " + row.expected() + ")"));
      }
      terminal.println(line.toString().stripTrailing());
    }
  }

  private static String name(JudgedSolution row) {
    return SafeText.line(row.solution().name());
  }

  /** A passed group shows as a dot, so that the failures stand out. */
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
    terminal.println("  Slowest accepted: " + describe(time.slowestAccepted(), time));
    if (time.fastestTooSlow().isPresent()) {
      TimeMargins.TimedRun run = time.fastestTooSlow().get();
      String bound = time.isFarOverLimit(run) ? "at least " : "";
      terminal.println("  Fastest too slow: " + bound + describe(run, time));
    }
    terminal.println("  Suggested time limit on this host: " + time.suggestion());
  }

  private static String describe(TimeMargins.TimedRun run, TimeMargins time) {
    long percent = run.cpuMs() * 100 / time.limitMs();
    String where = SafeText.line(run.solution().name() + " on " + run.test());
    return run.cpuMs() + " ms, " + percent + "% of the limit (" + where + ")";
  }

  /** Missed mutants are not listed by default, because each is a finding. */
  private void printMutants(List<MutantResult> mutants) {
    terminal.println(
        String.format(
            Locale.ROOT,
            "  Mutants: %d in all, %d killed, %d missed, %d undecided",
            mutants.size(),
            MutantResult.count(mutants, MutantStatus.Killed.class),
            MutantResult.count(mutants, MutantStatus.Missed.class),
            MutantResult.count(mutants, MutantStatus.Undecided.class)));
    Place last = Place.NOWHERE;
    for (MutantResult mutant : mutants) {
      if (everyMutant || mutant.status() instanceof MutantStatus.Undecided) {
        String by =
            mutant.status() instanceof MutantStatus.Killed killed ? ", by " + killed.test() : "";
        if (!mutant.place().equals(last)) {
          last = mutant.place();
          terminal.println(
              SafeText.line("    " + last + " | " + SafeText.clip(mutant.source(), 100)));
        }
        terminal.println(
            SafeText.line("      " + mutant.status().id() + ": " + mutant.change() + by));
      }
    }
  }

  private void printSummary(Verification verification) {
    long errors = verification.findings().stream().filter(Finding::fails).count();
    long warnings = verification.findings().size() - errors;
    boolean stoppedEarly =
        verification.problem().isPresent()
            && verification.worst().compareTo(Severity.BROKEN) >= 0
            && verification.reference().isEmpty()
            && verification.solutions().isEmpty();
    terminal.println(
        (verification.ok() ? terminal.green("OK") : terminal.red("FAILED"))
            + " "
            + SafeText.line(verification.id())
            + (errors > 0 ? ", " + count(errors, "error") : "")
            + (warnings > 0 ? ", " + count(warnings, "warning") : "")
            + (stoppedEarly ? "; no solution was judged" : ""));
  }
}

package dev.gauntlet.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gauntlet.cache.Cache;
import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.program.Compilation;
import dev.gauntlet.program.Source;
import dev.gauntlet.stress.Cost;
import dev.gauntlet.stress.StressReport;
import dev.gauntlet.stress.WorstCase;
import dev.gauntlet.verdict.Counterexample;
import dev.gauntlet.verdict.Verdict;
import java.util.Locale;
import java.util.Optional;

/** Prints the results of {@code stress}, as text or as JSON. */
public record StressOutput(Terminal terminal, Cache cache, Source source, long seed, boolean json) {
  public void printCompileError(Compilation.Failure failure) {
    if (json) {
      Json.print(terminal, commonFields(0, 0, Optional.of(Counterexample.of(failure))));
      return;
    }
    terminal.println(terminal.verdict(Verdict.CE));
    terminal.println(SafeText.lines(failure.message()).indent(2).stripTrailing());
  }

  public void printReport(StressReport report, String repeatCommand) {
    Optional<Counterexample> found = report.counterexample();

    if (json) {
      ObjectNode fields =
          commonFields(report.cases(), report.seconds(), found).put("skipped", report.skipped());
      if (found.isPresent()) {
        fields.put("case", report.failedCase()).put("repeat", repeatCommand);
      }
      Json.print(terminal, fields);
    } else if (found.isEmpty()) {
      String skipped = report.skipped() == 0 ? "" : "; " + report.skipped() + " more were skipped";
      terminal.println(
          terminal.green("No failure")
              + " in "
              + effort(report.compared(), report.seconds())
              + skipped);
    } else {
      new CounterexampleText(terminal, cache).print(terminal, found.get(), source);
      terminal.println(
          String.format(
              Locale.ROOT,
              "Found at case %d, after %.1f s, seed %d",
              report.failedCase(),
              report.seconds(),
              seed));
      terminal.println("Repeat: " + repeatCommand);
    }
  }

  public void printWorstCase(WorstCase found, Cost cost, Limits limits) {
    long cpuMs = found.measured().cpuUs() / 1000;
    long memoryKb = found.measured().memoryKb();
    byte[] input = found.input().bytes();
    if (json) {
      ObjectNode fields = commonFields(found.cases(), found.seconds(), found.counterexample());
      fields
          .putObject("worst")
          .put("cost", Json.name(cost))
          .put("cpuMs", cpuMs)
          .put("memoryKb", memoryKb)
          .put("atLeast", found.atLeast())
          .put("origin", found.origin())
          .put("input", new String(input, UTF_8));
      Json.print(terminal, fields);
      return;
    }
    CounterexampleText text = new CounterexampleText(terminal, cache);
    if (found.counterexample().isPresent()) {
      text.print(terminal, found.counterexample().get(), source);
    } else {
      terminal.println(text.renderInput(input, ""));
    }
    String used = cost == Cost.TIME ? cpuMs + " ms" : (memoryKb + 1023) / 1024 + " MB";
    String limit = cost == Cost.TIME ? limits.time() : limits.memoryMb() + " MB";
    terminal.println(
        terminal.bold("Worst: " + used)
            + (found.atLeast() ? " when it was stopped" : "")
            + ", in a fresh process, against a limit of "
            + limit);
    terminal.println("Made by " + SafeText.line(found.origin()));
    terminal.println("Searched " + effort(found.cases(), found.seconds()));
  }

  private String effort(long cases, double seconds) {
    String rate = cases < 1000 ? "" : " (" + Math.round(cases / seconds) + " a second)";
    return String.format(
        Locale.ROOT, "%s, %.1f s%s, seed %d", TextFormat.count(cases, "case"), seconds, rate, seed);
  }

  private ObjectNode commonFields(long cases, double seconds, Optional<Counterexample> found) {
    return Json.object()
        .put("cases", cases)
        .put("seconds", Math.round(seconds * 1000) / 1000.0)
        .put("seed", seed)
        .set("counterexample", found.map(ResultJson::counterexample).orElse(null));
  }
}

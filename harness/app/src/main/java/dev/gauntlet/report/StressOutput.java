package dev.gauntlet.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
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
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** What {@code stress} prints, for people or as JSON. */
public record StressOutput(Terminal terminal, Cache cache, Source source, long seed, boolean json) {

  /** Any input is a counterexample for a solution that does not compile. */
  public void compileError(Compilation.Failure failure) {
    if (json) {
      Counterexample any = Counterexample.of(failure);
      Json.document(terminal.out(), out -> common(out, 0, 0, Optional.of(any)));
      return;
    }
    terminal.println(terminal.bad("CE " + Verdict.CE.title()));
    terminal.println(SafeText.lines(failure.message()).indent(2).stripTrailing());
  }

  public void hunt(StressReport report, List<String> repeat) {
    if (json) {
      Json.document(
          terminal.out(),
          out -> {
            common(out, report.cases(), report.seconds(), report.counterexample());
            if (report.counterexample().isPresent()) {
              out.writeNumberField("case", report.failedCase());
              out.writeStringField("repeat", ShellCommand.command(repeat));
            }
          });
    } else if (report.counterexample().isEmpty()) {
      terminal.println(
          terminal.good("No failure") + " in " + effort(report.cases(), report.seconds()));
    } else {
      new CounterexampleText(terminal, cache).print(report.counterexample().get(), source);
      terminal.println("Found after " + effort(report.cases(), report.seconds()));
      terminal.println("Repeat: " + ShellCommand.command(repeat));
    }
  }

  public void costliest(WorstCase found, Cost cost, Limits limits) {
    long cpuMs = found.measured().cpuUs() / 1000;
    long memoryKb = found.measured().memoryKb();
    if (json) {
      Json.document(
          terminal.out(),
          out -> {
            common(out, found.cases(), found.seconds(), found.counterexample());
            out.writeObjectFieldStart("worst");
            out.writeStringField("cost", cost.name().toLowerCase(Locale.ROOT));
            out.writeNumberField("cpuMs", cpuMs);
            out.writeNumberField("memoryKb", memoryKb);
            out.writeBooleanField("atLeast", found.atLeast());
            out.writeStringField("origin", found.origin());
            out.writeStringField("input", new String(found.test().input().bytes(), UTF_8));
            out.writeEndObject();
          });
      return;
    }
    CounterexampleText text = new CounterexampleText(terminal, cache);
    found
        .counterexample()
        .ifPresentOrElse(
            failure -> text.print(failure, source),
            () -> text.printInput(found.test().input().bytes(), ""));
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
        Locale.ROOT,
        "%d %s, %.1f s%s, seed %d",
        cases,
        cases == 1 ? "case" : "cases",
        seconds,
        rate,
        seed);
  }

  private void common(JsonGenerator out, long cases, double seconds, Optional<Counterexample> found)
      throws IOException {
    out.writeNumberField("cases", cases);
    out.writeNumberField("seconds", Math.round(seconds * 1000) / 1000.0);
    out.writeNumberField("seed", seed);
    CounterexampleText.json(out, found);
  }
}

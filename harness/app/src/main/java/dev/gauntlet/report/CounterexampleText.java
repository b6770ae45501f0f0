package dev.gauntlet.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.gauntlet.cache.Cache;
import dev.gauntlet.cache.Hash;
import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.program.Source;
import dev.gauntlet.verdict.Counterexample;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** A counterexample for people, with its data unindented so that it can be pasted, and as JSON. */
public record CounterexampleText(Terminal terminal, Cache cache) {
  private static final int MAX_LINES = 30;
  private static final int MAX_COLUMNS = 120;

  public void print(Counterexample found, Source source) {
    String from =
        found.originalSize() > found.size()
            ? ", down from " + Limits.size(found.originalSize())
            : "";
    printInput(
        found.test().input().bytes(), from + (found.cutShort() ? "; shrinking was cut short" : ""));
    printData("Expected:", found.test().answer().bytes());
    printData("Actual:", found.actualBytes());
    terminal.println(
        terminal.paint(found.verdict(), found.verdict() + " " + found.verdict().title())
            + ": "
            + SafeText.line(found.message()));
    ResultText.sourceLine(source, found.place()).ifPresent(terminal::println);
  }

  public void printInput(byte[] input, String remark) {
    if (!printData("Input (" + Limits.size(input.length) + remark + "):", input)) {
      String file =
          cache.getOrCreate("found", Hash.of(input), out -> out.write(input)).path().toString();
      terminal.println("All of the input is in " + SafeText.line(file));
    }
  }

  /** Says whether all of it was shown. */
  private boolean printData(String heading, byte[] data) {
    terminal.println(terminal.bold(heading) + (data.length == 0 ? " nothing" : ""));
    List<String> lines = new String(data, UTF_8).lines().limit(MAX_LINES + 1).toList();
    boolean whole =
        lines.size() <= MAX_LINES && lines.stream().allMatch(l -> l.length() <= MAX_COLUMNS);
    int shown = whole ? lines.size() : Math.min(lines.size(), 5);
    for (String line : lines.subList(0, shown)) {
      terminal.println(SafeText.lines(SafeText.clip(line, whole ? MAX_COLUMNS : 72)));
    }
    if (shown < lines.size()) {
      terminal.println("...");
    }
    return whole;
  }

  /** Writes the field {@code counterexample}, as null if there is none. */
  public static void json(JsonGenerator json, Optional<Counterexample> maybe) throws IOException {
    json.writeFieldName("counterexample");
    if (maybe.isEmpty()) {
      json.writeNull();
      return;
    }
    Counterexample found = maybe.get();
    json.writeStartObject();
    json.writeStringField("verdict", found.verdict().name());
    json.writeStringField("input", found.input());
    json.writeStringField("expected", found.expected());
    json.writeStringField("actual", found.actual());
    json.writeStringField("message", found.message());
    json.writeEndObject();
  }
}

package dev.gauntlet.report;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gauntlet.diagnostic.Diagnostic;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.status.JudgeFailureException;
import java.util.function.UnaryOperator;

/** Something that {@code verify} or {@code gate} reports about a file, other than a verdict. */
public record Finding(FindingKind kind, Severity severity, Diagnostic diagnostic) {
  public static Finding of(JudgeFailureException failure) {
    return new Finding(FindingKind.JUDGE_FAULT, Severity.JUDGE_ERROR, failure.diagnostic());
  }

  public Place place() {
    return diagnostic.place();
  }

  public boolean fails() {
    return severity.fails();
  }

  /** Returns a copy with the function applied to the file name, the message and the remedy. */
  public Finding mapText(UnaryOperator<String> function) {
    Place place = new Place(function.apply(place().file()), place().line(), place().column());
    return kind.of(
        severity, place, function.apply(diagnostic.message()), function.apply(diagnostic.remedy()));
  }

  /** Returns the finding as unescaped text. */
  public String render() {
    return diagnostic.render(severity.title());
  }

  public void print(Terminal terminal) {
    String title = fails() ? terminal.red(severity.title()) : terminal.yellow(severity.title());
    terminal.println(mapText(SafeText::lines).diagnostic().render(title));
  }

  /** Adds the place, the message and the remedy to a JSON object, and returns that object. */
  public ObjectNode addTo(ObjectNode json) {
    return json.put("file", place().file())
        .put("line", place().line())
        .put("column", place().column())
        .put("message", diagnostic.message())
        .put("remedy", diagnostic.remedy());
  }
}

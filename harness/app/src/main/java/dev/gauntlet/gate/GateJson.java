package dev.gauntlet.gate;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.gauntlet.diagnostic.Diagnostic;
import dev.gauntlet.report.CounterexampleText;
import dev.gauntlet.report.ResultJson;
import dev.gauntlet.verdict.Verdict;
import dev.gauntlet.verify.VerificationJson;
import java.io.IOException;
import java.util.Locale;

/** The outcome's fields in JSON. Scripts depend on them: add freely, and rename nothing. */
public final class GateJson {
  private GateJson() {}

  public static void fields(JsonGenerator json, Outcome outcome) throws IOException {
    json.writeBooleanField("ok", !outcome.worst().fails());
    json.writeStringField("base", outcome.revisions().base());
    json.writeStringField("head", outcome.revisions().head());
    json.writeStringField("mergeBase", outcome.revisions().mergeBase());
    json.writeArrayFieldStart("results");
    for (Ruling ruling : outcome.rulings()) {
      ruling(json, ruling);
    }
    json.writeEndArray();
    json.writeArrayFieldStart("problems");
    for (ProblemChange problem : outcome.problems()) {
      problem(json, problem);
    }
    json.writeEndArray();
    json.writeArrayFieldStart("notes");
    for (Note note : outcome.notes()) {
      note(json, note);
    }
    json.writeEndArray();
  }

  private static void ruling(JsonGenerator json, Ruling ruling) throws IOException {
    json.writeStartObject();
    ResultJson.fields(json, ruling.problem(), ruling.solution(), ruling.result());
    json.writeBooleanField("ok", ruling.ok());
    json.writeArrayFieldStart("expected");
    for (Verdict verdict : ruling.label().verdicts()) {
      json.writeString(verdict.name());
    }
    json.writeEndArray();
    json.writeNumberField("stressCases", ruling.stressCases());
    CounterexampleText.json(json, ruling.counterexample());
    json.writeEndObject();
  }

  private static void problem(JsonGenerator json, ProblemChange problem) throws IOException {
    json.writeStartObject();
    json.writeStringField("problem", problem.id());
    json.writeStringField("change", problem.kind().word());
    json.writeArrayFieldStart("differences");
    for (String difference : problem.differences()) {
      json.writeString(difference);
    }
    json.writeEndArray();
    json.writeFieldName("verification");
    if (problem.verification().isPresent()) {
      VerificationJson.write(json, problem.verification().get());
    } else {
      json.writeNull();
    }
    json.writeEndObject();
  }

  private static void note(JsonGenerator json, Note note) throws IOException {
    Diagnostic diagnostic = note.diagnostic();
    json.writeStartObject();
    json.writeStringField("level", note.level().name().toLowerCase(Locale.ROOT));
    json.writeStringField("file", diagnostic.place().file());
    json.writeNumberField("line", diagnostic.place().line());
    json.writeStringField("message", diagnostic.message());
    json.writeStringField("remedy", diagnostic.remedy());
    json.writeEndObject();
  }
}

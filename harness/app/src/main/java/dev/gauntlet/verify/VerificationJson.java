package dev.gauntlet.verify;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.gauntlet.diagnostic.Diagnostic;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.verdict.TestResult;
import dev.gauntlet.verdict.Verdict;
import dev.gauntlet.verify.mutation.MutantResult;
import dev.gauntlet.verify.solution.JudgedSolution;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** A verification in JSON. Scripts depend on the fields: add freely, and rename nothing. */
public final class VerificationJson {
  private VerificationJson() {}

  public static void write(JsonGenerator json, Verification verification) throws IOException {
    json.writeStartObject();
    json.writeStringField("problem", verification.id());
    json.writeBooleanField("ok", verification.ok());
    json.writeArrayFieldStart("findings");
    for (Finding finding : verification.findings()) {
      finding(json, finding);
    }
    json.writeEndArray();
    json.writeArrayFieldStart("solutions");
    for (JudgedSolution solution : verification.solutions()) {
      solution(json, solution);
    }
    json.writeEndArray();
    optional(json, "reference", verification.reference(), VerificationJson::solution);
    optional(json, "time", verification.time(), VerificationJson::time);
    optional(json, "mutants", verification.mutants(), VerificationJson::mutants);
    json.writeEndObject();
  }

  @FunctionalInterface
  private interface Writer<T> {
    void write(JsonGenerator json, T value) throws IOException;
  }

  private static <T> void optional(
      JsonGenerator json, String name, Optional<T> value, Writer<T> writer) throws IOException {
    json.writeFieldName(name);
    if (value.isPresent()) {
      writer.write(json, value.get());
    } else {
      json.writeNull();
    }
  }

  private static void finding(JsonGenerator json, Finding finding) throws IOException {
    Diagnostic diagnostic = finding.diagnostic();
    json.writeStartObject();
    json.writeStringField("kind", finding.kind().id());
    json.writeStringField(
        "severity", finding.severity() == Finding.Severity.WARNING ? "warning" : "error");
    json.writeStringField("file", diagnostic.place().file());
    json.writeNumberField("line", diagnostic.place().line());
    json.writeNumberField("column", diagnostic.place().column());
    json.writeStringField("message", diagnostic.message());
    json.writeStringField("remedy", diagnostic.remedy());
    json.writeEndObject();
  }

  private static void solution(JsonGenerator json, JudgedSolution judged) throws IOException {
    json.writeStartObject();
    json.writeStringField("solution", Place.of(judged.solution().path()).file());
    json.writeStringField("label", judged.solution().label().name());
    json.writeStringField("verdict", judged.result().verdict().name());
    json.writeBooleanField("ok", judged.ok());
    json.writeArrayFieldStart("caughtBy");
    for (TestResult test : judged.result().tests()) {
      if (test.verdict() != Verdict.AC) {
        json.writeStartObject();
        json.writeStringField("group", test.group());
        json.writeStringField("test", test.name());
        json.writeStringField("verdict", test.verdict().name());
        json.writeEndObject();
      }
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  private static void mutants(JsonGenerator json, List<MutantResult> fates) throws IOException {
    json.writeStartObject();
    json.writeNumberField("total", fates.size());
    json.writeNumberField("killed", MutantResult.count(fates, MutantResult.Killed.class));
    json.writeNumberField("missed", MutantResult.count(fates, MutantResult.Missed.class));
    json.writeNumberField("undecided", MutantResult.count(fates, MutantResult.Undecided.class));
    json.writeArrayFieldStart("each");
    for (MutantResult fate : fates) {
      mutant(json, fate);
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  private static void mutant(JsonGenerator json, MutantResult fate) throws IOException {
    json.writeStartObject();
    json.writeStringField("status", fate.status());
    json.writeStringField("file", fate.place().file());
    json.writeNumberField("line", fate.place().line());
    json.writeStringField("source", fate.source());
    json.writeStringField("change", fate.change());
    if (fate.outcome() instanceof MutantResult.Killed killed) {
      json.writeStringField("test", killed.test());
    } else if (fate.outcome() instanceof MutantResult.Missed missed) {
      json.writeStringField("verdict", missed.proof().verdict().name());
      json.writeStringField("input", missed.proof().input());
      json.writeStringField("expected", missed.proof().expected());
      json.writeStringField("actual", missed.proof().actual());
      optional(
          json, "saved", missed.savedAs(), (out, file) -> out.writeString(Place.of(file).file()));
    }
    json.writeEndObject();
  }

  private static void time(JsonGenerator json, TimeMargins time) throws IOException {
    json.writeStartObject();
    json.writeNumberField("limitMs", time.limitMs());
    json.writeNumberField("suggestedMs", time.suggestedMs());
    json.writeFieldName("slowestAccepted");
    run(json, time.slowestAccepted());
    optional(json, "fastestTooSlow", time.fastestTooSlow(), VerificationJson::run);
    json.writeEndObject();
  }

  private static void run(JsonGenerator json, TimeMargins.Run run) throws IOException {
    json.writeStartObject();
    json.writeStringField("solution", Place.of(run.solution().path()).file());
    json.writeStringField("test", run.test());
    json.writeNumberField("cpuMs", run.cpuMs());
    json.writeEndObject();
  }
}

package dev.gauntlet.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.gauntlet.verdict.GroupScore;
import dev.gauntlet.verdict.Result;
import dev.gauntlet.verdict.Scoring;
import dev.gauntlet.verdict.TestResult;
import java.io.IOException;

/** A result's fields in JSON. Scripts depend on them: add freely, and rename nothing. */
public final class ResultJson {
  private ResultJson() {}

  /** Writes into an object that the caller has begun. */
  public static void fields(JsonGenerator json, String problem, String solution, Result result)
      throws IOException {
    json.writeStringField("problem", problem);
    json.writeStringField("solution", solution);
    json.writeStringField("verdict", result.verdict().name());
    json.writeNumberField("score", Scoring.rounded(result.score()));
    json.writeNumberField("maxScore", Scoring.rounded(result.maxScore()));
    json.writeBooleanField("borderline", result.borderline());
    json.writeStringField("message", result.message());
    json.writeArrayFieldStart("groups");
    for (GroupScore group : result.groups()) {
      json.writeStartObject();
      json.writeStringField("name", group.name());
      json.writeNumberField("score", Scoring.rounded(group.score()));
      json.writeNumberField("maxScore", Scoring.rounded(group.maxScore()));
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeArrayFieldStart("tests");
    for (TestResult test : result.tests()) {
      test(json, test);
    }
    json.writeEndArray();
  }

  private static void test(JsonGenerator json, TestResult test) throws IOException {
    json.writeStartObject();
    json.writeStringField("name", test.name());
    json.writeStringField("group", test.group());
    json.writeStringField("verdict", test.verdict().name());
    json.writeNumberField("cpuMs", test.cpuMs());
    json.writeNumberField("wallMs", test.wallMs());
    json.writeNumberField("memoryKb", test.memoryKb());
    json.writeStringField("message", test.message());
    json.writeBooleanField("borderline", test.borderline());
    json.writeBooleanField("batch", test.batch());
    json.writeNumberField("runs", test.runs());
    json.writeEndObject();
  }
}

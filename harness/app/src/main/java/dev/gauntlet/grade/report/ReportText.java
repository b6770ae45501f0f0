package dev.gauntlet.grade.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.grade.result.StudentGrades;
import dev.gauntlet.grade.result.TestRun;
import dev.gauntlet.verdict.Scoring;
import java.net.URLEncoder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How the pages word verdicts, scores and counts. */
public final class ReportText {
  /** Those that a single test can get. */
  public static final List<String> TEST_VERDICTS =
      List.of("AC", "WA", "TLE", "MLE", "OLE", "RTE", "JE", TestRun.SKIPPED);

  private ReportText() {}

  public static String meaning(String verdict) {
    return switch (verdict) {
      case "AC" -> "accepted";
      case "WA" -> "wrong answer";
      case "TLE" -> "time limit exceeded";
      case "MLE" -> "memory limit exceeded";
      case "OLE" -> "output limit exceeded";
      case "RTE" -> "run-time error";
      case "CE" -> "nothing that compiles";
      case "JE" -> "the judge failed";
      case TestRun.SKIPPED -> "skipped after timeouts";
      default -> "sent nothing";
    };
  }

  /** One character for a heat map's cell, so that it reads without colour. */
  public static String mark(String verdict) {
    return verdict.equals("AC") ? "·" : verdict.substring(0, 1);
  }

  public static String score(@Nullable Double score) {
    return score == null ? "–" : Scoring.text(score);
  }

  public static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  public static String megabytes(long kilobytes) {
    return Math.round(kilobytes / 1024.0) + " MB";
  }

  /** From index.html to a student's page. */
  public static String link(StudentGrades student) {
    return "students/" + URLEncoder.encode(student.fileName(), UTF_8) + ".html";
  }
}

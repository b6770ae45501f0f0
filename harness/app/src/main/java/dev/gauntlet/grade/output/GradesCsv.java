package dev.gauntlet.grade.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.grade.result.Grade;
import dev.gauntlet.verdict.Scoring;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** grades.csv: a row for each student and problem, in a form that Excel opens rightly. */
public final class GradesCsv {
  /** Where Excel splits at semicolons, a new cell starts after each one, inside quotes or not. */
  private static final Pattern FORMULA = Pattern.compile("(^|;)(?=[\\h\"]*[-=+@＝＋－＠])");

  private GradesCsv() {}

  public static void write(List<Grade> grades, OutputStream out) throws IOException {
    Writer writer = new OutputStreamWriter(out, UTF_8);
    // Without the mark, Excel reads the file in the local code page.
    writer.write('\uFEFF');
    CSVPrinter csv = new CSVPrinter(writer, CSVFormat.RFC4180);
    csv.printRecord(
        "id",
        "name",
        "problem",
        "verdict",
        "score",
        "max_score",
        "late",
        "note",
        "raw_score",
        "borderline");
    for (Grade grade : grades) {
      csv.printRecord(
          text(grade.id()),
          text(grade.name()),
          text(grade.problem()),
          grade.verdict(),
          Scoring.text(grade.score()),
          Scoring.text(grade.maxScore()),
          grade.late(),
          text(grade.note()),
          Scoring.text(grade.rawScore()),
          grade.borderline());
    }
    csv.flush();
  }

  private static String text(String cell) {
    return FORMULA.matcher(SafeText.line(cell)).replaceAll("$1'");
  }
}

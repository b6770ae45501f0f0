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

/**
 * Writes grades.csv, which has a row for each student and problem, and is safe to open in Excel.
 */
public final class GradesCsv {
  /** The start of a formula. In some locales Excel starts a cell at every ';', even in quotes. */
  private static final Pattern FORMULA = Pattern.compile("(^|;)(?=[\\h\"]*[-=+@＝＋－＠])");

  private static final String HEADER =
      "id,name,problem,verdict,score,max_score,late,note,raw_score,borderline";

  private GradesCsv() {}

  public static void write(List<Grade> grades, OutputStream out) throws IOException {
    Writer writer = new OutputStreamWriter(out, UTF_8);
    // Without a byte-order mark, Excel reads the file in the local code page.
    writer.write('\uFEFF');
    CSVPrinter csv = new CSVPrinter(writer, CSVFormat.RFC4180);
    csv.printRecord(List.of(HEADER.split(",")));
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

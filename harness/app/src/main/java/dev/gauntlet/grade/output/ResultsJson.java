package dev.gauntlet.grade.output;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectWriter;
import dev.gauntlet.grade.result.ClassResults;
import dev.gauntlet.grade.result.Grade;
import dev.gauntlet.grade.result.ProblemInfo;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** Writes results.json. It has no timestamp, so the same grades give the same bytes. */
public final class ResultsJson {
  static final ObjectWriter WRITER =
      new ObjectMapper()
          .disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)
          .writer(
              new DefaultPrettyPrinter()
                  .withObjectIndenter(DefaultPrettyPrinter.NopIndenter.instance)
                  .withArrayIndenter(new DefaultIndenter(" ", "\n")));

  private ResultsJson() {}

  record Document(
      int schema, List<ProblemInfo> problems, List<String> warnings, List<Grade> results) {}

  public static void write(ClassResults results, OutputStream out) throws IOException {
    WRITER.writeValue(
        out, new Document(1, results.problems(), results.warnings(), results.grades()));
    out.write('\n');
  }
}

package dev.gauntlet.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import dev.gauntlet.status.JudgeFailureException;
import java.io.IOException;
import java.io.OutputStream;

/** The one document that a command prints under {@code --json}. */
public final class Json {
  private static final int SCHEMA = 1;

  private Json() {}

  @FunctionalInterface
  public interface Fields {
    void write(JsonGenerator json) throws IOException;
  }

  public static void document(OutputStream out, Fields fields) {
    JsonFactory factory =
        JsonFactory.builder()
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
            .build();
    try (JsonGenerator json = factory.createGenerator(CiEscaping.json(out))) {
      json.writeStartObject();
      json.writeNumberField("schema", SCHEMA);
      fields.write(json);
      json.writeEndObject();
      json.writeRaw('\n');
    } catch (IOException e) {
      throw new JudgeFailureException("cannot write the results", e, "");
    }
  }
}

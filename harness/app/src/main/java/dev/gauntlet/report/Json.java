package dev.gauntlet.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.gauntlet.status.JudgeFailureException;
import java.io.IOException;
import java.util.Collection;
import java.util.Locale;
import java.util.function.Function;

/** Builds and prints the one document that a command gives under {@code --json}. */
public final class Json {
  private static final int SCHEMA = 1;

  private Json() {}

  public static ObjectNode object() {
    return JsonNodeFactory.instance.objectNode();
  }

  public static <T> ArrayNode array(Collection<T> items, Function<T, JsonNode> toJson) {
    return JsonNodeFactory.instance.arrayNode().addAll(items.stream().map(toJson).toList());
  }

  public static ArrayNode strings(Collection<?> items) {
    return array(items, item -> TextNode.valueOf(item.toString()));
  }

  public static String name(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  /** Copies the tree as tokens, because creating an ObjectMapper would slow every start. */
  public static void print(Terminal terminal, ObjectNode fields) {
    JsonFactory factory =
        JsonFactory.builder()
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
            .build();
    try (JsonGenerator json = factory.createGenerator(CiEscaping.json(terminal.out()));
        JsonParser tokens = object().put("schema", SCHEMA).setAll(fields).traverse()) {
      tokens.nextToken();
      json.copyCurrentStructure(tokens);
      json.writeRaw('\n');
    } catch (IOException e) {
      throw new JudgeFailureException("cannot write the results", e, "");
    }
  }
}

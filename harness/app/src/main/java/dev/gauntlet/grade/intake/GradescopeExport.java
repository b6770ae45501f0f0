package dev.gauntlet.grade.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.util.JsonParserDelegate;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import java.io.IOException;
import java.io.InputStream;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;

/** Gradescope names folders by submission, and says in one file whom each one credits. */
final class GradescopeExport {
  static final String METADATA = "submission_metadata.yml";
  private static final Pattern FOLDER = Pattern.compile("submission_\\d+");

  private GradescopeExport() {}

  static boolean isSubmission(Node node) {
    return FOLDER.matcher(node.name()).matches();
  }

  /** A submission that the metadata does not explain keeps its folder's name as its id. */
  static List<Claim> claims(List<Node> nodes, Node metadata, ZoneId zone) throws IOException {
    Map<String, Node> unexplained = new LinkedHashMap<>();
    nodes.stream()
        .filter(GradescopeExport::isSubmission)
        .forEach(n -> unexplained.put(n.name(), n));
    List<Claim> claims = new ArrayList<>();
    // The file holds every earlier autograder run, so it is large and is read a student at a time.
    LoaderOptions options = new LoaderOptions();
    options.setCodePointLimit(Integer.MAX_VALUE);
    ObjectMapper yaml = new ObjectMapper(YAMLFactory.builder().loaderOptions(options).build());
    try (InputStream in = metadata.open();
        JsonParser parser = new RubyStrings(yaml.createParser(in))) {
      parser.nextToken();
      while (parser.nextToken() == JsonToken.FIELD_NAME) {
        String key = parser.currentName();
        parser.nextToken();
        JsonNode facts = yaml.readTree(parser);
        Node folder = unexplained.remove(key);
        claims.addAll(credits(folder == null ? new Absent(key) : folder, facts, zone));
      }
    }
    unexplained.values().forEach(node -> claims.add(Claim.plain(node)));
    return claims;
  }

  private static List<Claim> credits(Node folder, JsonNode facts, ZoneId zone) {
    List<Claim> claims = new ArrayList<>();
    LocalDateTime time = time(facts.path(":created_at"), zone);
    for (JsonNode person : facts.path(":submitters")) {
      String name = text(person.path(":name"));
      String email = text(person.path(":email"));
      String id =
          List.of(text(person.path(":sid")), email, name).stream()
              .filter(s -> !s.isEmpty())
              .findFirst()
              .orElse(folder.name());
      claims.add(new Claim(folder, id, name, email, "", false, time, 0, false));
    }
    return claims.isEmpty() ? List.of(Claim.plain(folder)) : claims;
  }

  private static String text(JsonNode value) {
    return value.isNull() ? "" : value.asText().strip();
  }

  /** Ruby writes {@code 2026-03-01 23:59:00.000000000 -08:00}, or an object that holds one. */
  private static @Nullable LocalDateTime time(JsonNode value, ZoneId zone) {
    String text = text(value.has("utc") ? value.path("utc") : value);
    try {
      return OffsetDateTime.parse(text.replaceFirst("[ T]", "T").replace(" ", ""))
          .atZoneSameInstant(zone)
          .toLocalDateTime();
    } catch (DateTimeException e) {
      return null;
    }
  }

  /** Ruby may write a non-ASCII string as base 64, under a tag of its own. */
  private static final class RubyStrings extends JsonParserDelegate {
    RubyStrings(JsonParser parser) {
      super(parser);
    }

    @Override
    public String getText() throws IOException {
      return "binary".equals(getTypeId()) ? new String(getBinaryValue(), UTF_8) : super.getText();
    }
  }

  /** A submission that the metadata lists and the download lacks. */
  private record Absent(String name) implements Node {
    @Override
    public Kind kind() {
      return Kind.FOLDER;
    }

    @Override
    public long size() {
      return 0;
    }

    @Override
    public List<Node> children(int most) {
      return List.of();
    }

    @Override
    public InputStream open() {
      return InputStream.nullInputStream();
    }
  }
}

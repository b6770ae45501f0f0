package dev.gauntlet.grade.site;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.util.JsonParserDelegate;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import dev.gauntlet.grade.files.FileEntry;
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
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;

/**
 * Gradescope. Each submission is a folder such as {@code submission_123456}. One file, {@value
 * #METADATA}, lists the students who sent each of them.
 */
record Gradescope() implements CourseSite {
  private static final String METADATA = "submission_metadata.yml";
  private static final Pattern FOLDER = Pattern.compile("submission_\\d+");

  @Override
  public String name() {
    return "Gradescope";
  }

  @Override
  public boolean isUpload(FileEntry entry) {
    return FOLDER.matcher(entry.name()).matches();
  }

  @Override
  public boolean isIndex(FileEntry entry) {
    return entry.isFile() && entry.name().equals(METADATA);
  }

  @Override
  public boolean recognises(List<FileEntry> entries) {
    return metadata(entries).isPresent() && entries.stream().anyMatch(this::isUpload);
  }

  /** A folder that the metadata does not list keeps its name as its id. */
  @Override
  public List<Upload> uploads(List<FileEntry> entries, DownloadContext context) throws IOException {
    Map<String, FileEntry> unlisted = new LinkedHashMap<>();
    entries.stream().filter(this::isUpload).forEach(entry -> unlisted.put(entry.name(), entry));
    List<Upload> uploads = new ArrayList<>();
    // The file holds every earlier autograder run, so it is read one submission at a time.
    LoaderOptions options = new LoaderOptions();
    options.setCodePointLimit(Integer.MAX_VALUE);
    ObjectMapper yaml = new ObjectMapper(YAMLFactory.builder().loaderOptions(options).build());
    try (InputStream in =
            metadata(entries).orElseThrow(() -> new IOException("it is missing")).open();
        JsonParser parser = new RubyStrings(yaml.createParser(in))) {
      if (parser.nextToken() != JsonToken.START_OBJECT) {
        throw new IOException("it lists no submissions");
      }
      while (parser.nextToken() == JsonToken.FIELD_NAME) {
        FileEntry folder = unlisted.remove(parser.currentName());
        if (folder == null) {
          folder = FileEntry.folder(parser.currentName(), List.of());
          context.warnings().accept(METADATA + " lists " + folder.name() + ", which is missing");
        }
        parser.nextToken();
        uploads.addAll(uploadPerSubmitter(folder, yaml.readTree(parser), context.zone()));
      }
    } catch (IOException e) {
      throw new IOException(
          "%s is unusable (%s). Export it again, or use --site plain to take the folders as ids"
              .formatted(METADATA, e.getMessage()),
          e);
    }
    for (FileEntry folder : unlisted.values()) {
      context.warnings().accept(METADATA + " does not say who sent " + folder.name());
      uploads.add(PlainFolders.upload(folder));
    }
    return withDistinctIds(uploads);
  }

  /** Students type their own SID, so two may have the same. Their emails then serve as ids. */
  private static List<Upload> withDistinctIds(List<Upload> uploads) {
    Map<String, Set<String>> emailsById =
        uploads.stream()
            .map(Upload::sender)
            .filter(sender -> !sender.email().isEmpty())
            .collect(groupingBy(Sender::id, mapping(Sender::email, toSet())));
    List<Upload> distinct = new ArrayList<>();
    for (Upload upload : uploads) {
      Sender sender = upload.sender();
      if (!sender.email().isEmpty() && emailsById.getOrDefault(sender.id(), Set.of()).size() > 1) {
        sender = new Sender(sender.email(), sender.name(), sender.email(), false);
      }
      distinct.add(new Upload(upload.entry(), sender, upload.fileName(), upload.time()));
    }
    return distinct;
  }

  @Override
  public Lateness lateness() {
    return Lateness.TIME_WITH_OFFSET;
  }

  private Optional<FileEntry> metadata(List<FileEntry> entries) {
    return entries.stream().filter(this::isIndex).findFirst();
  }

  private static List<Upload> uploadPerSubmitter(FileEntry folder, JsonNode facts, ZoneId zone) {
    List<Upload> uploads = new ArrayList<>();
    LocalDateTime time = time(facts.path(":created_at"), zone);
    for (JsonNode person : facts.path(":submitters")) {
      String name = text(person.path(":name"));
      String email = text(person.path(":email"));
      String id =
          Stream.of(text(person.path(":sid")), email, name)
              .filter(candidate -> !candidate.isEmpty())
              .findFirst()
              .orElse(folder.name());
      uploads.add(new Upload(folder, new Sender(id, name, email, false), "", time));
    }
    return uploads.isEmpty() ? List.of(PlainFolders.upload(folder)) : uploads;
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
}

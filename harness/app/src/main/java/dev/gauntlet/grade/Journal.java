package dev.gauntlet.grade;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import dev.gauntlet.grade.output.OutputFolder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.Optional;

/**
 * The JSON files in {@code .gauntlet/} that let a later run resume. Each is written atomically. A
 * file that is damaged or has another schema counts as absent, so its work is done again. The
 * component names of the stored records are the file format, and must not change.
 */
final class Journal {
  private static final int SCHEMA = 1;
  private static final ObjectMapper JSON =
      new ObjectMapper().enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES);

  private final OutputFolder folder;

  record Versioned<T>(int schema, T value) {}

  Journal(OutputFolder folder) {
    this.folder = folder;
  }

  /** The first call for a type is slow. The mapper caches that work for later calls. */
  static ObjectReader reader(Class<?> type) {
    return JSON.readerFor(JSON.getTypeFactory().constructParametricType(Versioned.class, type));
  }

  <T> Optional<T> read(String name, Class<T> type) {
    try {
      Versioned<T> stored = reader(type).readValue(Files.readAllBytes(folder.resolve(path(name))));
      return Optional.ofNullable(stored).filter(s -> s.schema() == SCHEMA).map(Versioned::value);
    } catch (IOException absentOrDamaged) {
      return Optional.empty();
    }
  }

  void write(String name, Object value) {
    try {
      folder.write(path(name), JSON.writeValueAsBytes(new Versioned<>(SCHEMA, value)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String path(String name) {
    return OutputFolder.STATE + "/" + name + ".json";
  }
}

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
 * What one run leaves for the next: a small file for each fact, written in one step. A file that is
 * damaged or of another schema counts as absent, so its work is simply done again.
 */
final class Journal {
  private static final int SCHEMA = 1;
  private static final ObjectMapper JSON =
      new ObjectMapper().enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES);

  private final OutputFolder folder;

  record Page<T>(int schema, T value) {}

  Journal(OutputFolder folder) {
    this.folder = folder;
  }

  /** The first reader for a type is slow to make, and the mapper then keeps its parts. */
  static ObjectReader reader(Class<?> type) {
    return JSON.readerFor(JSON.getTypeFactory().constructParametricType(Page.class, type));
  }

  <T> Optional<T> read(String name, Class<T> type) {
    try {
      Page<T> page = reader(type).readValue(Files.readAllBytes(folder.resolve(path(name))));
      return Optional.ofNullable(page).filter(p -> p.schema() == SCHEMA).map(Page::value);
    } catch (IOException absentOrDamaged) {
      return Optional.empty();
    }
  }

  void write(String name, Object value) {
    try {
      folder.write(path(name), JSON.writeValueAsBytes(new Page<>(SCHEMA, value)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String path(String name) {
    return OutputFolder.STATE + "/" + name + ".json";
  }
}

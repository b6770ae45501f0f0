package dev.gauntlet.broker.protocol;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.regex.Pattern;

/** Writes messages as JSON and reads them strictly. It also has the checks that messages share. */
public final class Messages {
  /** RabbitMQ 4's default limit. A problem's files go in much smaller pieces. */
  public static final int MAX_BYTES = 16 << 20;

  private static final Pattern HASH = Pattern.compile("[0-9a-f]{64}");
  private static final int MAX_PATH_LENGTH = 4096;
  private static final ObjectMapper JSON =
      new ObjectMapper()
          .enable(
              DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES,
              DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES,
              DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES,
              DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS,
              DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  private Messages() {}

  public static byte[] write(Object message) {
    try {
      return JSON.writeValueAsBytes(message);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static <T> T read(byte[] body, Class<T> type) {
    try {
      T message = JSON.readValue(body, type);
      require(message != null, "it is empty");
      return message;
    } catch (JsonProcessingException e) {
      throw new InvalidMessageException(
          e.getCause() instanceof IllegalArgumentException refusal
              ? String.valueOf(refusal.getMessage())
              : e.getOriginalMessage());
    } catch (IOException e) {
      throw new InvalidMessageException(e.toString());
    }
  }

  public static void require(boolean condition, String error) {
    if (!condition) {
      throw new InvalidMessageException(error);
    }
  }

  static void requireHash(String text) {
    require(HASH.matcher(text).matches(), "'" + text + "' is not a hash");
  }

  /** Requires a path that cannot lead out of the folder that it is resolved in. */
  static void requireRelative(String path) {
    boolean plain = path.length() <= MAX_PATH_LENGTH && path.indexOf('\0') < 0;
    for (String part : path.split("/", -1)) {
      plain &= !part.isEmpty() && !part.equals(".") && !part.equals("..");
    }
    require(plain, "'" + path + "' is not a path inside a folder");
  }
}

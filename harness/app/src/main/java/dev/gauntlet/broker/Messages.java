package dev.gauntlet.broker;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.gauntlet.diagnostic.SafeText;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.regex.Pattern;

/** Messages as JSON, read strictly. Each record checks its own fields, with the help of these. */
final class Messages {
  /** RabbitMQ 4's default limit. A problem's files go in much smaller pieces. */
  static final int MAX_BYTES = 16 << 20;

  private static final Pattern HASH = Pattern.compile("[0-9a-f]{64}");
  private static final int LONGEST_PATH = 4096;
  private static final ObjectMapper JSON =
      new ObjectMapper()
          .enable(
              DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES,
              DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES,
              DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES,
              DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS,
              DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  private Messages() {}

  /** A message that cannot be believed. Its text is safe to print. */
  static final class Invalid extends IllegalArgumentException {
    Invalid(String why) {
      super(SafeText.line(SafeText.clip(why, 300)));
    }
  }

  static byte[] write(Object message) {
    try {
      return JSON.writeValueAsBytes(message);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static <T> T read(byte[] body, Class<T> type) {
    try {
      T message = JSON.readValue(body, type);
      require(message != null, "it is empty");
      return message;
    } catch (JsonProcessingException e) {
      throw new Invalid(
          e.getCause() instanceof IllegalArgumentException refusal
              ? String.valueOf(refusal.getMessage())
              : e.getOriginalMessage());
    } catch (IOException e) {
      throw new Invalid(e.toString());
    }
  }

  static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new Invalid(otherwise);
    }
  }

  static void requireHash(String text) {
    require(HASH.matcher(text).matches(), "'" + text + "' is not a hash");
  }

  /** A path that stays below whatever folder it is resolved in. */
  static void requireRelative(String path) {
    boolean plain = path.length() <= LONGEST_PATH && path.indexOf('\0') < 0;
    for (String part : path.split("/", -1)) {
      plain &= !part.isEmpty() && !part.equals(".") && !part.equals("..");
    }
    require(plain, "'" + path + "' is not a path inside a folder");
  }
}

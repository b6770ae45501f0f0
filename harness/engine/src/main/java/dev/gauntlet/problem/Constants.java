package dev.gauntlet.problem;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.program.Source;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The values that replace {{name}} in a problem's programs and in the settings of its tests. */
public record Constants(Map<String, String> values) {
  public static final Constants NONE = new Constants(Map.of());
  private static final Pattern USE = Pattern.compile("\\{\\{(\\w+(?:\\.\\w+)?)}}");

  public Constants {
    values = Map.copyOf(values);
  }

  /** Replaces the uses of constants. It works on bytes, so the rest of the file stays unchanged. */
  public byte[] fill(byte[] bytes) {
    if (values.isEmpty()) {
      return bytes;
    }
    return USE.matcher(new String(bytes, ISO_8859_1))
        .replaceAll(
            use ->
                Matcher.quoteReplacement(
                    new String(
                        values.getOrDefault(use.group(1), use.group()).getBytes(UTF_8),
                        ISO_8859_1)))
        .getBytes(ISO_8859_1);
  }

  public Source fill(Source source) {
    Map<String, byte[]> files = new TreeMap<>(source.files());
    files.replaceAll((name, bytes) -> fill(bytes));
    return source.withFiles(files);
  }
}

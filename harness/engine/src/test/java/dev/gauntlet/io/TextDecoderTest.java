package dev.gauntlet.io;

import static dev.gauntlet.diagnostic.Place.NOWHERE;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gauntlet.io.TextDecoder.Encoding;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class TextDecoderTest {
  private static final Charset CP949 = TextDecoder.charset("cp949", NOWHERE);

  private static String warning(Encoding encoding) {
    return encoding.warning(NOWHERE, "--encoding").map(w -> w.render("warning")).orElse("");
  }

  @Test
  void aGuessNamesTheEncodingAndTheOption() {
    byte[] bytes = "정답".getBytes(CP949);
    Encoding encoding = TextDecoder.encodingOf(bytes, Optional.empty());
    assertThat(encoding.decode(bytes)).isEqualTo("정답");
    assertThat(warning(encoding)).contains("CP949", "--encoding");
  }

  @Test
  void aDeclaredEncodingReplacesTheGuessButNotUnicode() {
    for (Charset charset : List.of(ISO_8859_1, UTF_8)) {
      byte[] bytes = "Conceição".getBytes(charset);
      Encoding encoding = TextDecoder.encodingOf(bytes, Optional.of(ISO_8859_1));
      assertThat(encoding.decode(bytes)).isEqualTo("Conceição");
      assertThat(warning(encoding)).isEmpty();
    }
  }

  @Test
  void bytesThatDoNotFitTheDeclaredEncodingGetAWarning() {
    assertThat(warning(TextDecoder.encodingOf("정답".getBytes(CP949), Optional.of(UTF_8))))
        .contains("not valid UTF-8");
  }

  @Test
  void aRareNameIsReadLikeTheNamesBesideIt() {
    byte[] rare = "똠".getBytes(CP949);
    List<byte[]> names = List.of("김민수".getBytes(CP949), rare);
    assertThat(TextDecoder.encodingOfNames(names, Optional.empty(), ISO_8859_1).decode(rare))
        .isEqualTo("똠");
  }

  @Test
  void anUnknownEncodingIsRefused() {
    assertThatThrownBy(() -> TextDecoder.charset("no such", NOWHERE))
        .hasMessageContaining("unknown encoding 'no such'");
  }
}

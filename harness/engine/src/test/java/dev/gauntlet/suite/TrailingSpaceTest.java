package dev.gauntlet.suite;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrailingSpaceTest {
  /** A slash stands for a line break. */
  @ParameterizedTest
  @CsvSource({"'1 2/', '1 2'", "' a \t/ /  b  c\r// /', ' a//  b  c'", "'/ /', ''", "'/a', '/a'"})
  void onlyTheSpaceAtTheEndsGoes(String text, String expected) throws IOException {
    ByteArrayOutputStream copy = new ByteArrayOutputStream();
    TrailingSpace.copyWithout(
        new ByteArrayInputStream(text.replace('/', '\n').getBytes(UTF_8)), copy);
    assertThat(copy.toString(UTF_8)).isEqualTo(expected.replace('/', '\n'));
  }
}

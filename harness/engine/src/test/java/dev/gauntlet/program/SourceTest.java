package dev.gauntlet.program;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.diagnostic.Place;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SourceTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      a.py       | any/pyvenv.cfg any/bin/activate_this.py
      a.py       | any/conda-meta/history any/lib/python3.11/os.py
      p/a.py     | p/pyvenv.cfg p/lib/python3.11/site-packages/pip/__main__.py
      a.c        | any/CMakeCache.txt any/_deps/gtest/gtest.cc
      p/src/a.c  | p/CMakeLists.txt p/CMakeCache.txt p/CMakeFiles/CMakeCCompilerId.c
      A.java     | any/maven-status/x any/generated-sources/B.java
      build/a.c  | README.md
      venv/a.py  | README.md
      """)
  void toolFoldersAreKnownByTheirMarksAndNotByTheirNames(String own, String others)
      throws IOException {
    for (String name : (own + " " + others).split(" ")) {
      Files.createDirectories(folder.resolve(name).getParent());
      Files.writeString(folder.resolve(name), "");
    }
    assertThat(Source.read(folder, 1000).files()).containsOnlyKeys(own);
  }

  @Test
  void aDeclaredEncodingReplacesTheGuessAndItsWarning() {
    Charset cyrillic = Charset.forName("windows-1251");
    Source guessed = Source.of(Map.of("a.c", "// я\n".getBytes(cyrillic)));
    Source declared = guessed.withEncoding(Optional.of(cyrillic));
    assertThat(guessed.encodingWarnings("--encoding").toString()).contains("a.c", "windows-1252");
    assertThat(declared.encodingWarnings("--encoding")).isEmpty();
    assertThat(declared.line(new Place("a.c", 1, 0))).hasValue("// я");
    assertThat(declared.hash()).isNotEqualTo(guessed.hash());
  }

  @Test
  void pythonsCodingCommentNeedsNoGuess() {
    Source source = Source.of(Map.of("a.py", "# coding: latin-1\n# é\n".getBytes(ISO_8859_1)));
    assertThat(source.encodingWarnings("--encoding")).isEmpty();
  }
}

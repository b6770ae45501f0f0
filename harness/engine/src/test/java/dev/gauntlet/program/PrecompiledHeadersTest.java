package dev.gauntlet.program;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.run.Engine;
import dev.gauntlet.testing.RequiresTools;
import dev.gauntlet.testing.TestEngines;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PrecompiledHeadersTest {
  private static final String INCLUDE = "#include \"testlib.h\"\n";

  private static Source source(String main, String testlib) {
    return Source.of(Map.of("a.cpp", main.getBytes(UTF_8), "testlib.h", testlib.getBytes(UTF_8)));
  }

  private static Optional<String> firstHeader(String text, boolean trusted) {
    return PrecompiledHeaders.firstHeaderOf(
            new BuildPlan(source(text, ""), List.of("a.cpp")), trusted)
        .map(PrecompiledHeaders.Header::file);
  }

  @Test
  void aHeaderIsOfferedOnlyIfNothingBeforeItCanChangeItsMeaning() {
    String include = "#include<bits/stdc++.h>\n";
    assertThat(firstHeader("// one\r\n/* two\n*/ " + include, false)).contains("standard.h");
    assertThat(firstHeader("#define _GLIBCXX_DEBUG\n" + include, false)).isEmpty();
    assertThat(firstHeader("#pragma GCC optimize(\"O3\")\n" + include, false)).isEmpty();
    assertThat(firstHeader("// " + include, false)).isEmpty();
  }

  @Test
  void aSolutionsOwnTestlibIsNeverPrecompiled() {
    assertThat(firstHeader(INCLUDE, true)).contains("testlib.h");
    assertThat(firstHeader(INCLUDE, false)).isEmpty();
  }

  @Test
  @RequiresTools("g++")
  void aHeaderIsPrecompiledOnceItIsUsedOftenAndAChangedOneIsNotConfusedWithIt(@TempDir Path cache) {
    Map<String, String> environment = new HashMap<>(TestEngines.ENVIRONMENT);
    environment.put("GAUNTLET_CACHE", cache.toString());
    Path headers = cache.resolve("v1/headers");
    // The depth of inclusion is 0 only where the header itself is the file that is compiled.
    String header = "const int depth = __INCLUDE_LEVEL__;\n";
    try (Engine engine = Engine.open(environment, 1)) {
      Function<Source, Compilation> compile =
          source -> engine.compiler().compileWithToolkit(source, Optional.of("a.cpp"));
      for (int i = 0; i < 3; i++) {
        compile.apply(source(INCLUDE + "int main() { return " + i + "; }", header));
      }
      assertThat(headers).doesNotExist();
      String main = INCLUDE + "static_assert(depth == %d);\nint main() {}";
      assertThat(compile.apply(source(main.formatted(0), header))).isInstanceOf(Program.class);
      assertThat(compile.apply(source(main.formatted(1), header)))
          .as("what fails with the precompiled header is compiled again from the text")
          .isInstanceOf(Program.class);
      assertThat(compile.apply(source(main.formatted(0), header + "\n")))
          .isInstanceOf(Compilation.Failure.class);
    }
  }
}

package dev.gauntlet.program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gauntlet.run.Engine;
import dev.gauntlet.status.JudgeFailureException;
import dev.gauntlet.testing.TestEngines;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class JavaCompileLimitsTest {
  private static Compilation compile(long maxCpuMs, String members) {
    String text =
        "class A { "
            + members
            + " public static void main(String[] a) {} } // "
            + System.nanoTime();
    try (Engine engine = TestEngines.engine();
        ProgramCompiler compiler =
            new ProgramCompiler(
                engine.cache(),
                engine.sandbox(),
                engine.cores(),
                engine.jdk(),
                engine.compiler().toolchains(),
                maxCpuMs,
                CommandCompiler.CompileLimits.DEFAULT)) {
      return compiler.compile(Source.of(Map.of("A.java", text.getBytes())));
    }
  }

  @Test
  void aSourceThatTakesForeverIsACompileError() {
    // Each lambda's body is checked for both overloads, so the work doubles with every level.
    String nested = "0";
    for (int i = 0; i < 40; i++) {
      nested = "m(x" + i + " -> { return " + nested + "; })";
    }
    String overloads =
        "interface F { int f(int x); } static int m(F f) { return 0; }"
            + " static int m(Object f) { return 0; }";
    assertThat(compile(8000, overloads + " int n = " + nested + ";").toString())
        .contains("more than 8 s of CPU");
  }

  @Test
  void aSourceThatFillsTheCompilersMemoryIsACompileError() {
    StringBuilder doubling = new StringBuilder("static final String S0 = \"0123456789\";");
    for (int i = 1; i < 30; i++) {
      doubling.append("static final String S%d = S%d + S%2$d;".formatted(i, i - 1));
    }
    assertThat(compile(60_000, doubling.toString()).toString())
        .contains("more than 512 MB of memory");
  }

  @Test
  void aHostTooSlowForAnyCompilingIsAFaultOfTheJudge() {
    assertThatThrownBy(() -> compile(1, ""))
        .isInstanceOf(JudgeFailureException.class)
        .hasMessageContaining("too slow");
  }
}

package dev.gauntlet.program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assumptions.assumeThat;

import dev.gauntlet.run.Engine;
import dev.gauntlet.status.JudgeFailureException;
import dev.gauntlet.testing.TestEngines;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class JavaCompileLimitsTest {
  private static Source source(String members) {
    String text =
        "class A { "
            + members
            + " public static void main(String[] a) {} } // "
            + System.nanoTime();
    return Source.of(Map.of("A.java", text.getBytes()));
  }

  private static ProgramCompiler compiler(Engine engine, long maxCpuMs) {
    return new ProgramCompiler(
        engine.cache(),
        engine.sandbox(),
        engine.cores(),
        engine.jdk(),
        engine.compiler().toolchains(),
        maxCpuMs,
        CommandCompiler.CompileLimits.DEFAULT);
  }

  private static Compilation compile(long maxCpuMs, String members) {
    try (Engine engine = TestEngines.engine();
        ProgramCompiler compiler = compiler(engine, maxCpuMs)) {
      return compiler.compile(source(members));
    }
  }

  /** Each lambda's body is checked for both overloads, so the work doubles with every level. */
  private static Source takingForever() {
    String nested = "0";
    for (int i = 0; i < 40; i++) {
      nested = "m(x" + i + " -> { return " + nested + "; })";
    }
    String overloads =
        "interface F { int f(int x); } static int m(F f) { return 0; }"
            + " static int m(Object f) { return 0; }";
    return source(overloads + " int n = " + nested + ";");
  }

  @Test
  void aSourceThatTakesForeverIsACompileErrorAndHoldsUpNoOther() {
    try (Engine engine = TestEngines.engine();
        ProgramCompiler compiler = compiler(engine, 8000)) {
      Source forever = takingForever();
      CompletableFuture<Compilation> slow = new CompletableFuture<>();
      new Thread(() -> slow.completeAsync(() -> compiler.compile(forever), Runnable::run)).start();
      int others = 0;
      for (; !slow.isDone(); others++) {
        assertThat(compiler.compile(source(""))).isInstanceOf(Program.class);
      }

      assertThat(slow.join().toString()).contains("more than 8 s of CPU");
      assumeThat(engine.cores().jobs()).isGreaterThan(1);
      assertThat(others).isGreaterThan(3);
    }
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

package dev.gauntlet.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.cache.Content;
import dev.gauntlet.compare.CompareOptions;
import dev.gauntlet.judge.Extent;
import dev.gauntlet.judge.Judge;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.problem.Group;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.problem.load.ProblemLoader;
import dev.gauntlet.program.Program;
import dev.gauntlet.program.Source;
import dev.gauntlet.sandbox.Measurements;
import dev.gauntlet.status.Progress;
import dev.gauntlet.suite.Checker;
import dev.gauntlet.suite.DefaultChecker;
import dev.gauntlet.suite.Suite;
import dev.gauntlet.suite.TestCase;
import dev.gauntlet.testing.Prerequisites;
import dev.gauntlet.testing.ProjectFolders;
import dev.gauntlet.testing.RequiresTools;
import dev.gauntlet.testing.TestEngines;
import dev.gauntlet.verdict.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Compares fork servers with fresh processes. The programs in resources/forks show the behaviour
 * that their input names.
 */
class ForkServerTest {
  private static final Path PROGRAMS =
      ProjectFolders.ROOT.resolve("harness/engine/src/test/resources/forks");
  private static final Limits LIMITS = new Limits(10_000, 64, 1 << 20, 1 << 16);
  private static final Limits SHORT = LIMITS.withTimeMs(50);
  private static final Checker CHECKER =
      new DefaultChecker(CompareOptions.DEFAULT, new TreeMap<>());

  private static Engine engine;
  private static Problem problem;

  @BeforeAll
  static void open(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("1.in"), "");
    Files.writeString(folder.resolve("1.ans"), "");
    problem = ProblemLoader.load(folder);
    engine = TestEngines.engine();
  }

  @AfterAll
  static void close() {
    engine.close();
  }

  /** Each row gives the verdict of both isolations, and the server's own reply. */
  @ParameterizedTest
  @CsvSource({
    "c py, plain,        AC,  ok",
    "c py, wrong,        WA,  no",
    "c py, exits,        RTE, exit code 3",
    "c,    faults,       RTE, signal 11",
    "c,    aborts,       RTE, lost",
    "py,   throws,       RTE, exit code 1",
    "c py, floods,       OLE, failure",
    "c py, fills,        MLE, failure",
    "c,    reserves,     AC,  lost",
    "py,   retries,      MLE, lost",
    "c py, spins,        TLE, timeout",
    "c,    stops-timer,  TLE, failure",
    "c py, threads,      AC,  lost",
    "c py, forks,        AC,  lost",
    "c py, signals,      AC,  lost",
    "c py, makes-file,   AC,  lost",
    "c py, remembers,    AC,  ok",
    "c py, writes-input, AC,  ok",
    "c py, spies,        AC,  ok",
    "c py, inherits,     AC,  ok",
    "py,   quits,        AC,  ok",
    "py,   at-exit,      AC,  ok",
    "py,   knows-itself, AC,  ok",
    "py,   leaves-open,  AC,  lost",
    "py,   finalises,    WA,  lost",
    "py,   in-module,    WA,  lost",
  })
  void bothIsolationsGiveTheSameVerdict(
      String extensions, String behaviour, Verdict verdict, String reply) {
    Limits limits = verdict == Verdict.TLE ? SHORT : LIMITS;
    Group group = problem.groups().get(0);
    TestCase test =
        new TestCase(group.tests().get(0), group.name(), text(behaviour + "\n"), text("ok\n"));
    for (String extension : extensions.split(" ")) {
      Prerequisites.requireTools(extension.equals("py") ? "python3" : "gcc");
      Program program = compile(Source.read(PROGRAMS.resolve("behaves." + extension), 1 << 16));
      for (Isolation isolation : List.of(Isolation.FRESH_PROCESS, Isolation.FORK_SERVER)) {
        Suite suite = new Suite(problem.withLimits(limits), List.of(test), CHECKER);
        assertThat(
                new Judge(engine, isolation, Progress.NONE)
                    .judge(suite, program, Extent.ALL_TESTS, failed -> {})
                    .verdict())
            .as("%s %s", extension, isolation)
            .isEqualTo(verdict);
      }
      try (ServerPool pool = pool(program, limits)) {

        // The second run shows whether the first has left anything behind.
        for (int run = 0; run < (reply.equals("ok") ? 2 : 1); run++) {
          ServerReply got = pool.run(program.entry(), List.of(), test.input(), limits.timeMs());
          if (reply.equals("failure")) {
            assertThat(got).as(extension).isNotInstanceOf(ServerReply.Finished.class);
          } else {
            assertThat(describe(got)).as(extension).isEqualTo(reply);
          }
        }
      }
    }
  }

  @Test
  @RequiresTools("python3")
  void eachPythonRunGetsItsArgumentsAndNewRandomNumbers() {
    Program program =
        compile(source("gen.py", "import sys, random\nprint(sys.argv[1:], random.random())"));
    try (ServerPool pool = pool(program, LIMITS)) {
      List<String> arguments = List.of("a b", "", "가");
      String first =
          describe(pool.run(program.entry(), arguments, Content.empty(), LIMITS.timeMs()));
      assertThat(first).startsWith("['a b', '', '가'] 0.");
      assertThat(describe(pool.run(program.entry(), arguments, Content.empty(), LIMITS.timeMs())))
          .startsWith("['a b'")
          .isNotEqualTo(first);
    }
  }

  @Test
  @RequiresTools("python3")
  void aPythonFileThatHidesOneOfTheServersModulesGetsAFreshProcess() {
    Program program = compile(source("ctypes.py", "import ctypes\nprint('ok')"));
    try (ServerPool pool = pool(program, LIMITS)) {
      assertThat(describe(pool.run(program.entry(), List.of(), Content.empty(), LIMITS.timeMs())))
          .isEqualTo("lost");
    }
  }

  @Test
  @RequiresTools("g++")
  void aBusyCppProgramIsLinkedStaticallyUnlessVerdictsRestOnIt() {
    Program program =
        compile(
            source(
                "a.cpp",
                """
            #include <cstdio>
            #include <sys/auxv.h>
            int main(int, char **words) { std::printf("%s %s", words[1], getauxval(AT_BASE) ? "dynamic" : "static"); }
            """));
    try (ServerPool pool = pool(program, LIMITS);
        ServerPool verdicts =
            ServerPool.forVerdicts(engine, new Launch(program, List.of(), LIMITS))) {
      for (int run = 1; run <= StaticBuild.RUNS_BEFORE_LINKING + 1; run++) {
        assertThat(
                describe(
                    pool.run(program.entry(), List.of("" + run), Content.empty(), LIMITS.timeMs())))
            .isEqualTo(run + (run < StaticBuild.RUNS_BEFORE_LINKING ? " dynamic" : " static"));
        assertThat(
                describe(
                    verdicts.run(
                        program.entry(), List.of("always"), Content.empty(), LIMITS.timeMs())))
            .isEqualTo("always dynamic");
      }
    }
  }

  @Test
  @RequiresTools("g++")
  void aProgramOfSeveralFilesKeepsItsOrdinaryBuild() {
    Program program =
        compile(
            Source.of(
                Map.of(
                    "main.cpp", "int f(); int main() { return f(); }".getBytes(UTF_8),
                    "f.cpp", "int f() { return 0; }".getBytes(UTF_8))));

    assertThat(engine.compiler().linkStatically(program)).isEmpty();
  }

  @Test
  @RequiresTools("g++")
  void aHugeObjectFileIsNotKeptBesideItsProgram() {
    Program program =
        compile(source("a.cpp", "char a[9 << 20] = {1}; int main() { return a[1]; }"));

    assertThat(program.code().size()).isBetween(9L << 20, 10L << 20);
    assertThat(engine.compiler().linkStatically(program)).isEmpty();
  }

  /** The server gathers a reply in a buffer of 65,536 bytes, of which 16 come before the output. */
  @Test
  @RequiresTools("gcc")
  void outputAndErrorsArriveWholeOnBothSidesOfTheServersBuffer() {
    Program program =
        compile(
            source(
                "a.c",
                """
                #include <stdio.h>
                #include <stdlib.h>
                int main(int count, char **words) {
                  for (int i = atoi(words[1]); i > 0; i--) putchar('a' + i % 23);
                  fputs("said", stderr);
                }
                """));
    try (ServerPool pool = pool(program, LIMITS)) {
      for (int size :
          IntStream.concat(IntStream.rangeClosed(65_508, 65_524), IntStream.of(300_000, 1, 0))
              .toArray()) {
        StringBuilder expected = new StringBuilder();
        IntStream.range(0, size).forEach(i -> expected.append((char) ('a' + (size - i) % 23)));

        ServerReply reply =
            pool.run(program.entry(), List.of("" + size), Content.empty(), LIMITS.timeMs());

        assertThat(describe(reply)).as("%d bytes", size).isEqualTo(expected.toString());
        assertThat(reply.exit().map(Measurements::errors)).contains("said");
      }
    }
  }

  private static ServerPool pool(Program program, Limits limits) {
    return ServerPool.forSolution(
            engine, Isolation.FORK_SERVER, new Launch(program, List.of(), limits))
        .orElseThrow();
  }

  private static String describe(ServerReply reply) {
    if (reply instanceof ServerReply.Finished finished) {
      return new String(finished.output(), UTF_8).strip();
    }
    if (reply instanceof ServerReply.Crashed crashed) {
      return crashed.cause();
    }
    return reply instanceof ServerReply.TimedOut ? "timeout" : "lost";
  }

  private static Content text(String text) {
    return Content.of(text.getBytes(UTF_8));
  }

  private static Source source(String name, String text) {
    return Source.of(Map.of(name, text.getBytes(UTF_8)));
  }

  private static Program compile(Source source) {
    return (Program) engine.compiler().compile(source);
  }
}

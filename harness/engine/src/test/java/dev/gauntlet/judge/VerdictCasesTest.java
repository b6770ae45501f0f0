package dev.gauntlet.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.Gauntlet;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.problem.load.ProblemLoader;
import dev.gauntlet.program.Source;
import dev.gauntlet.run.Isolation;
import dev.gauntlet.suite.Suite;
import dev.gauntlet.testing.ProjectFolders;
import dev.gauntlet.testing.TestEngines;
import dev.gauntlet.verdict.Result;
import dev.gauntlet.verdict.TestResult;
import dev.gauntlet.verdict.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Each file in resources/verdicts is a solution to "print ok". Its first line states its verdict,
 * perhaps a time limit, and perhaps a part of the message. Cases that are not about time get
 * plenty.
 */
class VerdictCasesTest {
  private static final Path CASES =
      ProjectFolders.ROOT.resolve("harness/engine/src/test/resources/verdicts");
  private static final Pattern HEADER = Pattern.compile("// (\\w+)(?: at (\\d+)(m?s))?(?:: (.*))?");

  private static Gauntlet shared;
  private static Gauntlet fresh;
  private static Problem problem;

  @BeforeAll
  static void open(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("problem.yaml"), "");
    Path data = Files.createDirectory(folder.resolve("data"));
    for (String file : List.of("1.in", "1.ans", "2.in", "2.ans")) {
      Files.writeString(data.resolve(file), "ok\n");
    }
    shared = TestEngines.open();
    fresh = shared.withIsolation(Isolation.FRESH_PROCESS);
    problem = ProblemLoader.load(folder);
  }

  @AfterAll
  static void close() {
    shared.close();
  }

  static List<String> cases() throws IOException {
    try (Stream<Path> files = Files.list(CASES)) {
      return files.map(file -> file.getFileName().toString()).sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("cases")
  void getsItsStatedVerdictInEitherIsolation(String name) throws IOException {
    Matcher header = HEADER.matcher(Files.readAllLines(CASES.resolve(name)).get(0));
    assertThat(header.matches()).isTrue();
    long timeMs =
        header.group(2) == null
            ? 10_000
            : Long.parseLong(header.group(2)) * (header.group(3).equals("s") ? 1000 : 1);
    for (Gauntlet mode : List.of(shared, fresh)) {
      Result result = judge(mode, source(name), timeMs);
      assertThat(result.verdict())
          .as("%s %s", mode.isolation(), result)
          .hasToString(header.group(1));
      assertThat(result.message()).contains(header.group(4) == null ? "" : header.group(4));
    }
  }

  @Test
  void smallTestsAreAcceptedInABatchUnlessColdIsAskedFor() {
    for (String name :
        List.of(
            "ExitsWithZero",
            "ClosesItsStreams",
            "UsesTheDescriptors",
            "CountsItsRuns",
            "UsesABigStackThread")) {
      Source source = source(name + ".java");
      assertThat(judge(shared, source, 10_000).tests()).as(name).allMatch(TestResult::batch);
      assertThat(judge(fresh, source, 10_000).tests()).noneMatch(TestResult::batch);
    }
  }

  @Test
  void writesThatWouldCostAFreshProcessItsTimeAreNotFreeInABatch() {
    String text =
        "class A { public static void main(String[] args) { for (int i = 0; i < 50_000; i++) System.err.println(i); System.out.println(\"ok\"); } }";
    Result result = judge(shared, Source.of(Map.of("A.java", text.getBytes())), 2000);
    assertThat(result.tests()).hasSize(2).noneMatch(TestResult::batch);
  }

  /** The serial collector keeps a part of the heap to itself, which tells it from G1. */
  private static Source rightOnlyUnder(boolean serial) {
    String text =
        "class A { public static void main(String[] args) { System.out.println((Runtime.getRuntime().maxMemory() < 256 << 20) == %s ? \"ok\" : \"no\"); } }";
    return Source.of(Map.of("A.java", text.formatted(serial).getBytes()));
  }

  @Test
  void everyRunUsesTheSameCollector() {
    for (Gauntlet mode : List.of(shared, fresh)) {
      assertThat(judge(mode, rightOnlyUnder(true), 10_000).verdict()).isEqualTo(Verdict.AC);
      assertThat(judge(mode, rightOnlyUnder(false), 10_000).verdict()).isEqualTo(Verdict.WA);
    }
  }

  @Test
  void aRunJustUnderTheLimitIsAcceptedAndMarked() {
    Result result = judge(shared, burning(1750), 2000);
    assertThat(result.verdict()).isEqualTo(Verdict.AC);
    assertThat(result.tests()).allMatch(test -> test.borderline() && !test.batch());
  }

  @Test
  void aRunJustOverTheLimitIsTriedThreeTimes() {
    Result result = judge(fresh, burning(1300), 1000);
    assertThat(result.verdict()).isEqualTo(Verdict.TLE);
    assertThat(result.failure().orElseThrow().runs()).isEqualTo(3);
  }

  @Test
  void aRightSolutionIsAcceptedWhileEveryCoreIsSwamped() {
    Source source = source("UsesHalfTheTime.java");
    shared.compile(source);
    AtomicBoolean busy = new AtomicBoolean(true);
    long giveUp = System.nanoTime() + 60_000_000_000L;
    for (int i = 0; i < 8 * Runtime.getRuntime().availableProcessors(); i++) {
      new Thread(
              () -> {
                while (busy.get() && System.nanoTime() < giveUp) {
                  Thread.onSpinWait();
                }
              })
          .start();
    }
    try {
      assertThat(judge(fresh, source, 1000).verdict()).isEqualTo(Verdict.AC);
    } finally {
      busy.set(false);
    }
  }

  /**
   * Returns a solution that stops by its own CPU clock, so the host's speed and load do not matter.
   * About 50 ms of that time are the JVM's start, which is not charged. Callers aim at the middle
   * of the band that they test.
   */
  private static Source burning(int cpuMs) {
    String text = new String(source("UsesHalfTheTime.java").files().get("UsesHalfTheTime.java"));
    return Source.of(Map.of("Burns.java", text.replace("500_", cpuMs + "_").getBytes()));
  }

  private static Source source(String name) {
    return Source.read(CASES.resolve(name), 1 << 16);
  }

  private static Result judge(Gauntlet mode, Source source, long timeMs) {
    Suite suite = mode.buildSuite(problem.withLimits(problem.limits().withTimeMs(timeMs)));
    return mode.judge(suite, source, Extent.FIRST_FAILURE);
  }
}

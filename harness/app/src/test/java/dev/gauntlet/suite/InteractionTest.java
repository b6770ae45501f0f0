package dev.gauntlet.suite;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gauntlet.testing.GauntletCli;
import dev.gauntlet.testing.TestPackage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class InteractionTest {
  /** Says a number, wants it back, and then wants nothing more. */
  private static final String INTERACTOR =
      """
      import sys
      n = open(sys.argv[1]).read().strip()
      print(n, flush=True)
      if sys.stdin.readline().strip() != n:
          open(sys.argv[3] + 'judgemessage.txt', 'w').write('another number')
          exit(43)
      print('done', flush=True)
      exit(42)
      """;

  @TempDir Path folder;

  private TestPackage interactive(String interactor) {
    return TestPackage.in(
            folder, "type: interactive\nlimits: {time_limit: 0.2, output: 1, memory: 64}")
        .file("data/secret/1.in", "5")
        .file("output_validator/talk.py", interactor);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      landlock   | AC:                 | print(input()); input()
      bubblewrap | AC:                 | print(input()); input()
      landlock   | AC:                 | print(input())
      landlock   | AC:                 | print(input(), flush=True); input(); [print(i, flush=True) for i in range(999)]
      landlock   | WA: another number  | pass
      landlock   | WA: another number  | print(0, flush=True); exit(3)
      landlock   | WA: another number  | print(0, flush=True); any(False for _ in iter(int, 1))
      bubblewrap | WA: another number  | print(0, flush=True); input(); input()
      landlock   | RTE: exit code 3    | exit(3)
      bubblewrap | RTE: exit code 3    | exit(3)
      landlock   | RTE: EOFError       | print(input()); input(); input()
      landlock   | MLE:                | x = [1] * 10**8
      landlock   | TLE: used more      | print(input()); input(); any(False for _ in iter(int, 1))
      landlock   | TLE: had not ended  | input(); input()
      landlock   | OLE:                | print(input()); [print("x" * 99999) for _ in iter(int, 1)]
      """)
  void theVerdictIsRightWhicheverSideEndsFirst(String sandbox, String verdict, String python) {
    assertThat(interactive(INTERACTOR).withSandbox(sandbox).verdict("s.py", python))
        .startsWith(verdict);
  }

  @Test
  void aJavaSolutionIsNeverBatchedAndTheInteractorsTimeIsNotItsOwn() {
    TestPackage p =
        interactive("import time\nwhile time.process_time() < 2.5: pass\n" + INTERACTOR)
            .file("problem.yaml", "type: interactive\nlimits: {time_limit: 0.6}")
            .file("data/secret/2.in", "6");
    String java =
        "class S { public static void main(String[] a) { System.out.println(new java.util.Scanner(System.in).next()); } }";
    assertThat(p.verdict("S.java", java)).isEqualTo("AC: ");
  }

  @Test
  void garbageBesideADeepStackIsNoMoreMleThanItIsWithoutAnInteractor() throws IOException {
    Path cases = GauntletCli.HOME.resolve("harness/engine/src/test/resources/verdicts");
    TestPackage p =
        interactive(INTERACTOR)
            .file("problem.yaml", "type: interactive\nlimits: {time_limit: 10}")
            .file("data/secret/1.in", "ok");
    String garbage = Files.readString(cases.resolve("RecursesDeeplyThenMakesGarbage.java"));
    assertThat(p.verdict("Garbage.java", garbage)).isEqualTo("AC: ");
    String kept = Files.readString(cases.resolve("OffHeap400Mb.java"));
    assertThat(p.verdict("Kept.java", kept)).startsWith("MLE");
  }

  @Test
  void anInteractorThatCrashesIsAJudgeErrorUnlessTheSolutionFailedFirst() {
    TestPackage p = interactive("input()\nexit(42)");
    assertThat(p.verdict("s.py", "pass")).startsWith("JE: the interactor failed: EOFError");
    assertThat(p.verdict("s.py", "exit(3)")).startsWith("RTE");
  }

  @ParameterizedTest
  @CsvSource({
    "RTE: exit code 1, os._exit(1)",
    "RTE: exit code 1, time.sleep(0.3); os._exit(1)",
    "RTE: exit code 1, time.sleep(1.5); os._exit(1)",
    "WA: another number, time.sleep(0.6); os._exit(0)"
  })
  void theVerdictDoesNotDependOnHowLongASolutionOutlivesItsOutput(String verdict, String end) {
    TestPackage p =
        interactive(INTERACTOR).file("problem.yaml", "type: interactive\nlimits: {time_limit: 5}");
    assertThat(p.verdict("s.py", "import os, time; os.close(1); " + end)).startsWith(verdict);
  }

  @Test
  void eitherSideMayCloseItsOutputAndGoOn() {
    String limits = "type: interactive\nlimits: {time_limit: 5}";
    TestPackage readsToTheEnd =
        interactive("import sys\nsys.stdin.read()\nprint(1)\nexit(42)")
            .file("problem.yaml", limits);
    assertThat(readsToTheEnd.verdict("s.py", "import os; os.close(1); input()")).startsWith("AC");

    TestPackage rejectsLate =
        interactive("import os, time\nos.close(1)\ntime.sleep(1.5)\nos._exit(43)")
            .file("problem.yaml", limits);
    assertThat(rejectsLate.verdict("s.py", "input()")).startsWith("WA");
  }

  @Test
  void aSolutionThatFloodsIsNotAskedWhetherItFlushes() {
    TestPackage p = interactive("import sys, time\nfor line in sys.stdin: time.sleep(0.05)");
    assertThat(p.verdict("s.py", "while True: print('ASK')"))
        .startsWith("TLE")
        .contains("prints more than the interactor reads");
  }

  @Test
  void twoSidesThatOnlyWriteDoNotHangTheJudge() {
    String flood = "print('x' * 900000)\n";
    assertThat(interactive(flood + "exit(42)").verdict("s.py", flood)).startsWith("TLE");
  }

  @Test
  void testlibsInteractorHandsItsOutputToTheChecker() {
    TestPackage p =
        TestPackage.in(folder, "name: P")
            .file("data/secret/1.in", "5")
            .file(
                "tests.yaml",
                "interactor: {program: talk.py, protocol: testlib}\nchecker: {program: check.py, protocol: testlib}")
            .file("talk.py", "import sys\nprint(5)\nopen(sys.argv[2], 'w').write(input())")
            .file("check.py", "import sys\nexit(open(sys.argv[2]).read() != '5')");
    assertThat(p.verdict("s.py", "print(input())")).startsWith("AC");
    assertThat(p.verdict("s.py", "print(4)")).startsWith("WA");
  }

  @Test
  void stressNeedsNoReference() {
    TestPackage p = interactive(INTERACTOR).file("tests.yaml", "input: {format: 'n: int 1..9'}");
    p.gauntlet()
        .write(
            "S.java", "class S { public static void main(String[] a) { System.out.println(1); } }");
    JsonNode found = p.gauntlet().run("stress", "p", "S.java", "--seed", "1", "--json").json();
    assertThat(found.at("/counterexample/input").asText()).isEqualTo("2\n");
  }
}

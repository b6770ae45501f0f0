package dev.gauntlet.program;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gauntlet.language.Language;
import dev.gauntlet.language.Languages;
import dev.gauntlet.run.Engine;
import dev.gauntlet.testing.GauntletCli;
import dev.gauntlet.testing.RequiresTools;
import dev.gauntlet.testing.TestPackage;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LanguagesTest {
  private static final String RIGHT_PYTHON = "print(sum(map(int, input().split())))\n";

  @TempDir Path folder;

  private GauntletCli gauntlet() {
    GauntletCli gauntlet = GauntletCli.in(folder).with("PATH", TestPackage.PATH).withSumProblem();
    gauntlet.write("problems/sum/problem.yaml", "limits: {memory: 64, output: 1}\n");
    return gauntlet;
  }

  private static String c(String statements) {
    return "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n#include <unistd.h>\n"
        + "int main(void) { int a, b; scanf(\"%d %d\", &a, &b);\n"
        + statements
        + "\n}\n";
  }

  private static JsonNode judge(GauntletCli gauntlet, String file, String text) {
    gauntlet.write(file, text);
    return gauntlet
        .run("judge", "sum", file.split("/", 2)[0], "--json", "-j", "1")
        .json()
        .at("/results/0");
  }

  private static void expect(JsonNode result, String verdict, String message) {
    assertThat(result.get("verdict").asText()).as(result.toString()).isEqualTo(verdict);
    assertThat(result.get("message").asText()).contains(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      AC  | ''           | printf("%d", a + b);
      WA  | expected     | printf("%d", a - b);
      RTE | exit code 3  | return 3;
      RTE | segmentation | *(volatile int *) 0 = 1;
      RTE | aborted      | abort();
      TLE | CPU time     | for (;;);
      OLE | 1 MiB        | for (;;) puts("flood");
      MLE | 64 MB        | volatile char *p = malloc(80 << 20); for (int i = 0; i < 80 << 20; i += 512) p[i] = 1;
      AC  | ''           | volatile char *p = malloc(1 << 30); for (int i = 0; i < 60 << 20; i += 512) p[i] = 1; printf("%d", a + b);
      MLE | 64 MB        | volatile char *p = malloc(1L << 40); p[0] = 1;
      MLE | 64 MB        | static volatile char all[1L << 40]; all[a] = 1;
      AC  | ''           | printf("%d", fork() < 0 && !fopen("note", "w") ? a + b : 0);
      AC  | ''           | static char line[100000]; for (int i = 0; i < 3000; i++) write(2, line, sizeof line); printf("%d", a + b);
      WA  | freopen      | freopen("sum.in", "r", stdin); freopen("sum.out", "w", stdout); printf("%d", a + b);
      AC  | ''           | fopen("log", "w"); printf("%d", a + b);
      CE  | a.c:6        | no such thing;
      """)
  void aProgramInCGetsEveryVerdict(String verdict, String message, String statements) {
    expect(judge(gauntlet(), "a.c", c(statements)), verdict, message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      AC  | ''                 | print(a + b); exit()
      WA  | expected           | print(a * b)
      RTE | by zero at a.py:2  | print(a // 0)
      RTE | MemoryError        | raise MemoryError()
      MLE | 64 MB              | x = [1] * 10**7
      MLE | 64 MB              | x = [1] * 10**12
      RTE | opens files        | open("sum.in")
      OLE | 1 MiB              | while True: print(a)
      CE  | SyntaxError        | print a
      """)
  void aProgramInPythonGetsEveryVerdict(String verdict, String message, String statement) {
    expect(
        judge(gauntlet(), "a.py", "a, b = map(int, input().split())\n" + statement),
        verdict,
        message);
  }

  @ParameterizedTest
  @ValueSource(strings = {"landlock", "bubblewrap"})
  void cppRecursesAMillionDeepAndItsCompilerCannotIncludeAnAnswer(String sandbox) {
    GauntletCli gauntlet = gauntlet().withSandbox(sandbox);
    gauntlet.write(
        "deep/lib/down.h",
        "int down(int n) { volatile int k = n; return n ? down(n - 1) + k - n : 0; }");
    String deep =
        "// "
            + sandbox
            + "\n#include \"lib/down.h\"\n"
            + c("printf(\"%d\", a + b + down(1000000));");
    expect(judge(gauntlet, "deep/-풀이.CPP", deep), "AC", "");
    expect(judge(gauntlet, "a.py", RIGHT_PYTHON), "AC", "");

    Path answer = folder.resolve("problems/sum/data/secret/a.ans");
    expect(
        judge(gauntlet, "b.cc", "int answer =\n#include \"" + answer + "\"\n; int main() {}"),
        "CE",
        "a.ans");
  }

  @ParameterizedTest
  @RequiresTools({"rustc", "gcc"})
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      AC  | ''        | println!("{}", n[0] + n[1]);
      RTE | exit code | println!("{}", n[2]);
      CE  | a.rs:4    | no such thing;
      """)
  void aProgramInRustIsJudged(String verdict, String message, String statement) {
    String text =
        """
        fn main() {
          let mut line = String::new(); std::io::stdin().read_line(&mut line).unwrap();
          let n: Vec<i32> = line.split_whitespace().map(|word| word.parse().unwrap()).collect();
          %s
        }
        """
            .formatted(statement);
    expect(judge(gauntlet().with("PATH", System.getenv("PATH")), "a.rs", text), verdict, message);
  }

  @Test
  void aProgramThatAsksForPyPyGetsItOnlyWhereItIsInstalled() {
    Path tool = gauntlet().write("bin/pypy3", "");
    Map<String, String> environment = Map.of("PATH", folder + "/bin");
    byte[] text = "#!/usr/bin/env pypy3\n".getBytes(UTF_8);
    assertThat(Languages.of(environment).ofFile("a.py", text).map(Language::id))
        .contains("python3");
    tool.toFile().setExecutable(true);
    assertThat(Languages.of(environment).ofFile("a.py", text).map(Language::id)).contains("pypy3");
    assertThat(Languages.of(environment).ofFile("a.py", new byte[0]).map(Language::id))
        .contains("python3");
  }

  @Test
  void anUncaughtCppExceptionIsNamedAndIsNotMistakenForAFullHeap() {
    String text = "#include <vector>\nint main() { return std::vector<int>().at(1); }";
    expect(judge(gauntlet(), "a.cpp", text), "RTE", "std::out_of_range");
  }

  @Test
  void aFolderStartsInItsMainFileAndMixedLanguagesWithoutOneAreCe() {
    GauntletCli gauntlet = gauntlet();
    gauntlet.write("s/adding.py", "def add(): " + RIGHT_PYTHON);
    gauntlet.write("s/one.py", RIGHT_PYTHON);
    expect(judge(gauntlet, "s/other.py", "print(input())"), "CE", "one.py, other.py");
    String java = GauntletCli.solution("").replace("class Main", "class Other");
    expect(judge(gauntlet, "s/Other.java", java), "CE", "Java, Python 3");
    expect(judge(gauntlet, "s/main.py", "import adding\nadding.add()"), "AC", "");
  }

  @Test
  void aMissingOrBrokenCompilerIsAJudgeFaultWithTheRemedy() {
    GauntletCli gauntlet = gauntlet();
    expect(
        judge(gauntlet.with("PATH", folder.toString()), "a.cpp", "int main() {}"),
        "JE",
        "install g++");

    Path own =
        gauntlet.write("languages.yaml", "c: {compile: [gcc, -nostdinc, -o, .program, '{files}']}");
    GauntletCli broken = gauntlet.with("GAUNTLET_LANGUAGES", own.toString());
    expect(judge(broken, "a.c", c("")), "JE", "cannot build an empty C program");
  }

  @Test
  @RequiresTools("g++")
  void aUsersCppCommandMayNameAFurtherSourceFile() {
    GauntletCli gauntlet =
        gauntlet().with("XDG_CONFIG_HOME", folder.resolve("settings").toString());
    Path support = gauntlet.write("course/support.cpp", "int add(int a, int b) { return a + b; }");
    gauntlet.write(
        "settings/gauntlet/languages.yaml",
        "cpp: {compile: [g++, -o, .program, -x, c++, '{files}', '%s'], read: ['%s']}"
            .formatted(support, support.getParent()));
    String text =
        """
        #include <cstdio>
        int add(int, int);
        int main() { int a, b; scanf("%d %d", &a, &b); printf("%d", add(a, b)); }
        """;

    expect(judge(gauntlet, "a.cpp", text), "AC", "");
  }

  @Test
  void aUserAddsALanguageAndGivesAnotherMoreTime() {
    GauntletCli gauntlet =
        gauntlet().with("XDG_CONFIG_HOME", folder.resolve("settings").toString());
    gauntlet.write(
        "settings/gauntlet/languages.yaml",
        """
        version: 1
        bash: {extensions: [.sh], run: [bash, "{main}"]}
        c: {time_factor: 3}
        """);
    expect(judge(gauntlet, "a.sh", "read a b; echo $((a + b))"), "AC", "");
    gauntlet.write("problems/sum/problem.yaml", "limits: {time_limit: 0.05}\n");
    expect(judge(gauntlet, "a.c", c("for (;;);")), "TLE", "more than 0.15 s");

    gauntlet.write("settings/gauntlet/languages.yaml", "c: {time_facter: 3}");
    assertThat(gauntlet.run("judge", "sum", "a.c").err())
        .contains("languages.yaml:1", "'time_factor'?");
    gauntlet.write("settings/gauntlet/languages.yaml", "version: 2");
    assertThat(gauntlet.run("judge", "sum", "a.c").err()).contains("for a newer Gauntlet");
  }

  @Test
  void aWrapperScriptLeadsToTheRealInterpreter() {
    GauntletCli gauntlet = gauntlet();
    Path shim =
        gauntlet.write(
            "shims/python3",
            "#!/bin/sh\nPATH='" + System.getenv("PATH") + "' exec python3 \"$@\"\n");
    assertThat(shim.toFile().setExecutable(true)).isTrue();
    expect(
        judge(gauntlet.with("PATH", folder.resolve("shims").toString()), "a.py", RIGHT_PYTHON),
        "AC",
        "");
  }

  @Test
  void generatorsAndReferencesMayBeInAnyLanguage() {
    GauntletCli gauntlet = gauntlet();
    gauntlet.write("problems/sum/generators/pair.py", "import sys\nprint(sys.argv[1], 5)");
    gauntlet.write(
        "problems/sum/generators/fixed.c", "#include <stdio.h>\nint main() { puts(\"8 9\"); }");
    gauntlet.write("problems/sum/generators/other.c", "int main() { return 1; }");
    gauntlet.write("problems/sum/solve.c", c("printf(\"%d\", a + b);"));
    gauntlet.write(
        "problems/sum/tests.yaml",
        "reference: solve.c\ngroups: [{name: secret, tests: [pair 4, fixed]}]");
    assertThat(gauntlet.run("show", "sum", "secret/pair-4", "--answer").out()).isEqualTo("9\n");
    assertThat(gauntlet.run("show", "sum", "secret/fixed", "--answer").out()).isEqualTo("17\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      1 s of CPU time | #if __INCLUDE_LEVEL__ < 40~#include __FILE__~#include __FILE__~#endif
      128 MB of memory | #include "/dev/urandom"
      wrote more than 4 MiB | char all[16 << 20] = {1}; int main() { return all[5]; }
      """)
  @RequiresTools("g++")
  void aCompilersTimeMemoryAndOutputAreBounded(String message, String text) {
    try (Engine engine = gauntlet().engine();
        ProgramCompiler compiler =
            new ProgramCompiler(
                engine.cache(),
                engine.sandbox(),
                engine.cores(),
                engine.jdk(),
                engine.compiler().toolchains(),
                1000,
                new CommandCompiler.CompileLimits(
                    message.contains("CPU") ? 1000 : 20_000,
                    message.contains("CPU") ? 1024 : 128,
                    4 << 20))) {
      assertThat(
              compiler.compile(Source.of(Map.of("a.cpp", text.replace('~', '\n').getBytes(UTF_8)))))
          .isInstanceOfSatisfying(
              Compilation.Failure.class,
              failure -> assertThat(failure.message()).contains(message));
    }
  }
}

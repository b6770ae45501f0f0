package dev.gauntlet.program;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gauntlet.testing.GauntletCli;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SourcesAsPeopleKeepThemTest {
  private static final String RIGHT = GauntletCli.solution("System.out.println(a + b);");
  private static final String OTHER_MAIN = " { public static void main(String[] a) {} }\n";

  private final List<String> solutions = new ArrayList<>();
  private GauntletCli gauntlet;

  @BeforeEach
  void writeProblem(@TempDir Path folder) {
    gauntlet = GauntletCli.in(folder).withSumProblem();
  }

  private void add(String name, String text, String encoding) {
    gauntlet.write(name, text.getBytes(Charset.forName(encoding)));
    solutions.add(name);
  }

  private JsonNode judge(String... flags) {
    List<String> args = new ArrayList<>(List.of("judge", "sum", "--json"));
    args.addAll(List.of(flags));
    args.addAll(solutions);
    return gauntlet.run(args.toArray(String[]::new)).json().get("results");
  }

  private void assertAllAccepted(String... flags) {
    assertThat(judge(flags))
        .hasSameSizeAs(solutions)
        .allSatisfy(
            result -> assertThat(result.get("verdict").asText()).as("%s", result).isEqualTo("AC"));
  }

  @Test
  void namesAndPackagesDoNotMatter() {
    add("9328.java", RIGHT, "UTF-8");
    add("백준/Gold/9328.\u2005열쇠/열쇠.java", RIGHT.replace("class Main", "class 열쇠_9328"), "UTF-8");
    add("it's a $HOME `x` ${y} 100%41 #1: \\ /Main (1).JAVA", RIGHT, "UTF-8");
    add(
        "@args.java",
        "package week3.그래프;\n" + RIGHT.replace("public class Main", "class Q"),
        "UTF-8");
    add("Main.java.txt", RIGHT + "class Helper" + OTHER_MAIN, "UTF-8");
    add(
        "Nested.java",
        RIGHT.replace("class Main {", "class Outer { static class In {") + "}",
        "UTF-8");
    add(
        "Mine.java",
        "class Draft"
            + OTHER_MAIN.replace("static ", "")
            + RIGHT
                .substring(RIGHT.indexOf("public"))
                .replace("StreamTok", "java.io.StreamTok")
                .replace("new Input", "new java.io.Input"),
        "UTF-8");
    gauntlet.write(
        "project/src/app/Main.java",
        "package app;\n" + GauntletCli.solution("System.out.println(lib.Add.of(a, b));"));
    gauntlet.write(
        "project/src/lib/Add.java",
        "package lib; public class Add { public static int of(int a, int b) { return a + b; } }");
    gauntlet.write("project/src/module-info.java", "module app {}");
    gauntlet.write("project/__MACOSX/._Main.java", "\0\5junk");
    solutions.add("project");
    assertAllAccepted();
    assertAllAccepted("--cold");
  }

  @Test
  void encodingsDoNotMatter() {
    String korean =
        GauntletCli.solution(
            "// 너비 우선 탐색\nint 합 = a + b; System.out.println('가' == 0xAC00 ? 합 : -1);");
    String latin =
        GauntletCli.solution("// Größe, déjà vu\nSystem.out.println('é' == 0xE9 ? a + b : -1);");
    add("Bom.java", "\uFEFF" + korean.replace("\n", "\r\n"), "UTF-8");
    add("Cp949.java", korean, "x-windows-949");
    add("Latin.java", latin, "ISO-8859-1");
    add(
        "LatinPairs.java",
        GauntletCli.solution("// Müller\nint zähler = a + b; System.out.println(zähler);"),
        "ISO-8859-1");
    add("Little.java", "\uFEFF" + korean, "UTF-16LE");
    add("Big.java", korean, "UTF-16");
    add("Unmarked.java", korean, "UTF-16LE");
    add("Mac.java", korean.replace('\n', '\r'), "UTF-8");
    assertAllAccepted();
  }

  @Test
  void testDataMayHaveAnyLineEnds() {
    gauntlet.write("problems/sum/tests.yaml", "compare: {space_change_sensitive: true}\n");
    gauntlet.write("problems/sum/data/secret/a.in", "\uFEFF20 22\r\n");
    gauntlet.write("problems/sum/data/secret/a.ans", "42\r\n");
    gauntlet.write("problems/sum/data/secret/b.in", "7 0");
    gauntlet.write("problems/sum/data/secret/b.ans", "7".getBytes(Charset.forName("UTF-16")));
    add(
        "Strict.java",
        """
        class Strict { public static void main(String[] args) throws Exception {
          int sum = 0, number = 0;
          for (int c : System.in.readAllBytes()) {
            if (c == ' ' || c == '\\n') { sum += number; number = 0; } else number = number * 10 + c - '0';
          }
          System.out.println(sum);
        }}
        """,
        UTF_8.name());
    assertAllAccepted();
  }

  @Test
  void aCompileErrorIsShownUnderTheUsersOwnFileName() {
    add("풀이 1.java", GauntletCli.solution("System.out.println(c);"), "UTF-8");
    add("Empty.java", "", "UTF-8");
    add("NoMain.java", "class A { static int main() { return 0; } }", "UTF-8");
    add("Two.java", "class A" + OTHER_MAIN + "class B" + OTHER_MAIN, "UTF-8");
    add(
        "Deep.java",
        GauntletCli.solution("a = " + "(".repeat(100_000) + "1" + ")".repeat(100_000) + ";"),
        "UTF-8");
    add("Peeks.java", GauntletCli.solution("dev.gauntlet.guest.JdkReplacements.exit(0);"), "UTF-8");
    JsonNode results = judge();
    assertThat(results.findValuesAsText("verdict")).hasSize(6).containsOnly("CE");
    assertThat(results.at("/0/message").asText())
        .startsWith("풀이 1.java:4: error: cannot find symbol")
        .contains("System.out.println(c);", "^");
    assertThat(results.at("/1/message").asText()).contains("public static void main");
    assertThat(results.at("/3/message").asText())
        .contains("several classes have a main method: A, B");
    assertThat(results.at("/4/message").asText()).contains("nested too deeply");
    assertThat(results.at("/5/message").asText()).contains("does not exist");
  }

  @Test
  void aClassNameTooLongToStoreIsACompileError() {
    add("Long.java", RIGHT + "class " + "A".repeat(65_533) + " {}", "UTF-8");
    assertThat(judge().at("/0/verdict").asText()).isEqualTo("CE");
  }

  @Test
  void compactSourceFilesWorkWhereTheJdkHasThem() {
    add(
        "1000.java",
        "void main() { var n = IO.readln().split(\" \"); IO.println(Long.parseLong(n[0]) + Long.parseLong(n[1])); }",
        "UTF-8");
    if (Runtime.version().feature() < 25) {
      assertThat(judge().at("/0/verdict").asText()).isEqualTo("CE");
      return;
    }
    assertAllAccepted("--cold");
    assertThat(judge().findValuesAsText("batch")).containsExactly("true", "true", "true");
  }

  @Test
  void anInheritedMainWorksWhereTheJdkAllowsIt() {
    add(
        "Sum.java",
        """
        abstract class Base {
          abstract int solve(int a, int b);
          void main() {
            var in = new java.util.Scanner(System.in);
            System.out.println(solve(in.nextInt(), in.nextInt()));
          }
        }
        class Sum extends Base { int solve(int a, int b) { return a + b; } }
        """,
        "UTF-8");
    if (Runtime.version().feature() < 25) {
      assertThat(judge().at("/0/verdict").asText()).isEqualTo("CE");
      return;
    }
    assertAllAccepted("--cold");
    assertThat(judge().findValuesAsText("batch")).containsExactly("true", "true", "true");
  }

  @Test
  void javaHasThePropertyOnlineJudgeInFreshAndSharedJvms() {
    add(
        "Debug.java",
        GauntletCli.solution(
            "System.out.println(System.getProperty(\"ONLINE_JUDGE\") == null ? -1 : a + b);"),
        "UTF-8");
    assertAllAccepted("--cold");
    gauntlet.write("problems/sum/problem.yaml", "limits: {time_limit: 20}");
    assertThat(judge().findValuesAsText("batch")).containsExactly("true", "true", "true");
  }

  @Test
  void oneProgramsClassesAreNeverSeenByTheNext() {
    add(
        "First.java",
        RIGHT + "class Shared { static int one = 1; } // " + System.nanoTime(),
        "UTF-8");
    add("Second.java", GauntletCli.solution("System.out.println((a + b) * Shared.one);"), "UTF-8");
    JsonNode results = judge("--jobs=1");
    assertThat(results.at("/0/verdict").asText()).isEqualTo("AC");
    assertThat(results.at("/1/verdict").asText()).isEqualTo("CE");
  }
}

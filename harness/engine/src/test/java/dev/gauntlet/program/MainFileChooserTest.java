package dev.gauntlet.program;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.language.Language;
import dev.gauntlet.language.Languages;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MainFileChooserTest {
  /** In a Java text, @ stands for the file's class. In all texts, ~ stands for a line break. */
  private static final Map<String, String> TEXTS =
      Map.ofEntries(
          text(
              "java-reads",
              "class @ { public static void main(String[] a) { System.in.read(); } }"),
          text(
              "java-hello",
              "class @ { public static void main(String[] a) { /* System.in */ p(\"System.in\"); } }"),
          text(
              "java-via-reader",
              "class @ { public static void main(String[] a) { new FastReader(); } }"),
          text("java-reader", "class @ { Object in = System.in; }"),
          text(
              "java-calls-sum",
              "class @ { public static void main(String... a) { Sum.main(a); } }"),
          text(
              "java-junit",
              "import org.junit.Test; class @ { public static void main(String[] a) { Sum.main(a); } }"),
          text("java-no-main", "class @ {}"),
          text(
              "java-loads-sum",
              "class @ { public static void main(String[] a) { Class.forName(\"Sum\"); } }"),
          text("java-abstract", "abstract class @ { void main() { IO.readln(); } }"),
          text("java-subclass", "class @ extends Base {}"),
          text("py-reads", "print(input())"),
          text("py-reads-fd", "print(open(0).read())"),
          text("py-guarded", "if __name__ == '__main__':~  print(input())"),
          text(
              "py-pycharm",
              "# input()~def hi(): print('''input()''')~if __name__ == '__main__':~  hi()"),
          text("py-functions", "import sys~def read():~  return sys.stdin.read()"),
          text("py-imports-sum", "from sum import *~print(read())"),
          text(
              "py-imports-installed",
              "import os.path, numpy as np~from io2 import x~print(input())"),
          text("py-loads-sum", "import importlib~importlib.import_module('sum')"),
          text("py-unittest", "import unittest, sum~if __name__ == '__main__':~  unittest.main()"),
          text("py-setup", "from setuptools import setup~setup()"),
          text("py-runs-process", "import subprocess, sys~subprocess.run(sys.stdin.read())"),
          text("c-reads", "int main(void) { scanf(\"%d\", &n); }"),
          text("c-hello", "// scanf~int main() { puts(\"cin\"); }"),
          text("c-via-header", "#include \"io.h\"~signed main()~{ next(); }"),
          text("c-header", "int next() { return getchar(); }"));

  private static Map.Entry<String, String> text(String name, String text) {
    return Map.entry(name, text.replace('~', '\n'));
  }

  /** Parses "path=text-name" words. */
  private static Source source(String description) {
    Map<String, byte[]> files = new TreeMap<>();
    for (String word : description.split(" ")) {
      String[] parts = word.split("=");
      String className = parts[0].replaceAll(".*/|\\..*", "");
      String text = TEXTS.get(parts[1]).replace("@", className);
      files.put(parts[0], (text + "\n" + " ".repeat(files.size())).getBytes(UTF_8));
    }
    return Source.of(files);
  }

  private static String choose(Source source) {
    List<Language> languages = source.candidateLanguages(Languages.builtIn());
    if (languages.size() > 1) {
      return "several languages";
    }
    DependencyGraph graph = source.graph(Languages.builtIn(), List.of());
    List<SourceFile> files =
        languages.get(0).sourcesAmong(source.files().keySet()).stream().map(graph::file).toList();
    List<SourceFile> chosen = new MainFileChooser(graph).choose(files, Optional.empty());
    return String.join(" ", chosen.stream().map(file -> file.path).toList());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Sum.java          | Main.java=java-hello Sum.java=java-reads
      Sum.java          | Main.java=java-hello Sum.java=java-via-reader FastReader.java=java-reader
      Sum.java          | Sum.java=java-via-reader FastReader.java=java-reads
      Test.java         | Test.java=java-via-reader FastReader.java=java-reads
      Main.java         | Main.java=java-calls-sum Sum.java=java-reads
      Main.java         | Main.java=java-reads Sum.java=java-reads
      Main.java         | Main.java=java-hello Other.java=java-hello
      Sum.java          | Check.java=java-junit Sum.java=java-reads
      Sum.java          | SumTest.java=java-calls-sum Sum.java=java-reads
      Sum.java          | SumOld.java=java-reads Sum.java=java-reads
      Sum.java          | backup/Main.java=java-reads Sum.java=java-reads
      Sum.java          | Base.java=java-abstract Sum.java=java-subclass
      A.java B.java     | A.java=java-reads B.java=java-reads
      sum.py            | main.py=py-pycharm sum.py=py-reads
      sum.py            | main.py=py-pycharm sum.py=py-reads-fd
      a.py              | a.py=py-imports-sum sum.py=py-functions
      a.py              | a.py=py-imports-sum sum.py=py-guarded
      sum.py            | checks.py=py-unittest sum.py=py-reads
      src/sum.py        | setup.py=py-setup src/sum.py=py-reads
      sum.py            | tool.py=py-runs-process sum.py=py-reads
      sum.py            | build/lib/sum.py=py-reads sum.py=py-reads
      __main__.py       | __main__.py=py-reads main.py=py-reads
      b.py              | a.py=py-reads b.py=py-guarded
      sum.c             | main.c=c-hello sum.c=c-reads
      src/a.cpp         | main.cpp=c-hello src/a.cpp=c-via-header include/io.h=c-header
      sum.cpp           | brute.cpp=c-reads gen.cpp=c-hello sum.cpp=c-reads
      Sum.java          | main.py=py-pycharm Sum.java=java-reads
      sum.py            | Old.java=java-no-main sum.py=py-reads
      sum.cpp           | stress.py=py-reads sum.cpp=c-reads
      several languages | Sum.java=java-reads sum.py=py-guarded
      """)
  void choosesTheFileThatTheAuthorMeant(String expected, String files) {
    assertThat(choose(source(files))).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Harness.java | Harness.java=java-calls-sum | Sum.java=java-reads Main.java=java-reads
      Harness.java | Harness.java=java-loads-sum | Sum.java=java-reads
      Sum.java     | FastReader.java=java-reads  | Sum.java=java-via-reader
      Sum.java     | StdIn.java=java-reads       | Sum.java=java-hello
      ''           | StdIn.java=java-reads       | Sum.java=java-no-main
      go.py        | go.py=py-imports-sum        | sum.py=py-guarded main.py=py-reads
      sum.py       | helper.py=py-guarded        | sum.py=py-functions
      go.py        | go.py=py-imports-sum        | main.py=py-reads
      go.py        | go.py=py-loads-sum          | main.py=py-reads
      Harness.java | Harness.java=java-loads-sum | Main.java=java-reads
      a.py         | util.py=py-imports-installed io2/x.py=py-functions | a.py=py-reads
      check.cpp    | check.cpp=c-hello           | main.cpp=c-reads
      """)
  void anIncludedDriverAlwaysStartsAndAnIncludedHelperNever(
      String expected, String included, String own) {
    assertThat(choose(source(own).withIncluded(source(included)))).isEqualTo(expected);
  }

  /** The input check of an exported package is wrapped like this. */
  @Test
  void aMainThatLoadsAClassByNameUsesIt() {
    assertThat(choose(source("Main.java=java-loads-sum Sum.java=java-reads")))
        .isEqualTo("Main.java");
  }

  @Test
  void identicalCopiesAreNoTie() {
    byte[] text = "print(input())".getBytes(UTF_8);
    assertThat(choose(Source.of(Map.of("a.py", text, "a (1).py", text)))).isEqualTo("a (1).py");
  }

  @ParameterizedTest
  @CsvSource({"A.java", "a.cpp", "a.py"})
  void skimmingHostileTextIsQuick(String name) {
    for (String unit :
        List.of("\"", "\\\"", "/*", "a", "a(", "main(", " ", "\n", "import ", "f() ")) {
      byte[] text = unit.repeat(100_000 / unit.length()).getBytes(UTF_8);
      Source source = Source.of(Map.of(name, text, "x" + name, text));
      Assertions.assertTimeout(Duration.ofSeconds(20), () -> choose(source), unit);
    }
  }
}

package dev.gauntlet.grade;

import static dev.gauntlet.testing.GauntletCli.solution;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.gauntlet.testing.GauntletCli;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;

/** An instructor's folder, with the problem {@code sum}: 40 points whole, and 60 by the test. */
record Course(GauntletCli gauntlet) {
  static final String RIGHT = solution("System.out.println(a + b);");
  static final String FAILS_NEGATIVE = solution("System.out.println(Math.abs(a) + b);");

  static Course in(Path folder) {
    GauntletCli gauntlet = GauntletCli.in(folder);
    gauntlet.write("problems/sum/problem.yaml", "name: Sum\n");
    gauntlet.write(
        "problems/sum/tests.yaml",
        """
        version: 1
        groups:
          - {name: easy, score: 40}
          - {name: hard, score: 60, scoring: per-test}
        """);
    Course course = new Course(gauntlet);
    course.test("sample/1", 1, 2);
    course.test("secret/easy/a", 20, 22);
    course.test("secret/hard/large", 7000, 1);
    course.test("secret/hard/negative", -5, 3);
    return course;
  }

  void test(String name, int a, int b) {
    gauntlet.write("problems/sum/data/" + name + ".in", a + " " + b + "\n");
    gauntlet.write("problems/sum/data/" + name + ".ans", (a + b) + "\n");
  }

  GauntletCli.Outcome grade(String submissions, String... flags) {
    Stream<String> start =
        Stream.of("grade", "sum", submissions, "--out", "out", "--shrink-seconds=0");
    return gauntlet.run(Stream.concat(start, Stream.of(flags)).toArray(String[]::new));
  }

  Path out(String name) {
    return gauntlet.folder().resolve("out").resolve(name);
  }

  String text(String name) throws IOException {
    return Files.readString(out(name), UTF_8);
  }

  JsonNode results() throws IOException {
    return new ObjectMapper().readTree(text("results.json"));
  }

  /** These columns of grades.csv, joined by "|". */
  List<String> rows(String... columns) throws IOException {
    CSVFormat format = CSVFormat.RFC4180.builder().setHeader().get();
    return format.parse(new StringReader(text("grades.csv").substring(1))).stream()
        .map(row -> Arrays.stream(columns).map(row::get).collect(Collectors.joining("|")))
        .toList();
  }
}

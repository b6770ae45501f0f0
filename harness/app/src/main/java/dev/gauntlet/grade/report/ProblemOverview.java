package dev.gauntlet.grade.report;

import dev.gauntlet.grade.result.ClassResults;
import dev.gauntlet.grade.result.Grade;
import dev.gauntlet.grade.result.ProblemInfo;
import dev.gauntlet.grade.result.StudentGrades;
import dev.gauntlet.grade.result.TestRun;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What the class as a whole did on one problem. */
public final class ProblemOverview {
  private static final int BINS = 10;
  private static final int HARDEST = 8;

  private final ProblemInfo problem;
  private final List<Row> rows;
  private final double[] scores;

  /** A student and their grade on this problem. */
  public record Row(StudentGrades student, Grade grade) {}

  /** A bar of the distribution; {@code height} is a percentage of the tallest. */
  public record Bin(String label, String range, int students, int height) {}

  /** A test, its column in the heat map, and how many students fail it. */
  public record HardTest(String name, int column, int failing) {}

  /** Students who fail exactly the same tests, and so may well have made the same mistake. */
  public record Cluster(List<String> tests, List<Row> rows) {}

  /** Neighbouring columns of one group. */
  public record Span(String group, int tests) {
    /** Too few columns to write the group's name above. */
    public boolean narrow() {
      return tests * 2 < group.length();
    }
  }

  public ProblemOverview(ClassResults results, int index) {
    problem = results.problems().get(index);
    rows = results.students().stream().map(s -> new Row(s, s.grades().get(index))).toList();
    scores =
        rows.stream()
            .map(row -> row.grade().score())
            .filter(Objects::nonNull)
            .mapToDouble(Double::doubleValue)
            .sorted()
            .toArray();
  }

  public ProblemInfo problem() {
    return problem;
  }

  public List<Row> rows() {
    return rows;
  }

  public @Nullable Double mean() {
    return scores.length == 0 ? null : Arrays.stream(scores).sum() / scores.length;
  }

  public @Nullable Double median() {
    int n = scores.length;
    return n == 0 ? null : (scores[(n - 1) / 2] + scores[n / 2]) / 2;
  }

  public Map<String, Integer> verdicts() {
    Map<String, Integer> counts = new TreeMap<>();
    rows.forEach(row -> counts.merge(row.grade().verdict(), 1, Integer::sum));
    return counts;
  }

  /** How many students had their tests run. */
  public long ran() {
    return rows.stream().filter(row -> !row.grade().tests().isEmpty()).count();
  }

  /** Tenths of the full score, and a bar of its own for full marks. */
  public List<Bin> distribution() {
    double max = problem.maxScore();
    int[] counts = new int[BINS + 1];
    for (double score : scores) {
      counts[score >= max ? BINS : (int) Math.min(BINS - 1, score * BINS / max + 1e-9)]++;
    }
    int tallest = Math.max(1, Arrays.stream(counts).max().orElse(0));
    List<Bin> bins = new ArrayList<>();
    for (int i = 0; i <= BINS; i++) {
      String from = ReportText.score(max * i / BINS);
      String range =
          i == BINS ? from : from + " to under " + ReportText.score(max * (i + 1) / BINS);
      bins.add(new Bin(from, range, counts[i], (counts[i] * 100 + tallest - 1) / tallest));
    }
    return bins;
  }

  public List<HardTest> hardest() {
    Map<String, Integer> failing = new HashMap<>();
    for (Row row : rows) {
      row.grade().failures().forEach(test -> failing.merge(test.name(), 1, Integer::sum));
    }
    return IntStream.range(0, problem.tests().size())
        .mapToObj(
            i -> {
              String name = problem.tests().get(i).name();
              return new HardTest(name, i, failing.getOrDefault(name, 0));
            })
        .filter(test -> test.failing() > 0)
        .sorted(Comparator.comparingInt(HardTest::failing).reversed())
        .limit(HARDEST)
        .toList();
  }

  /** The largest first. */
  public List<Cluster> clusters() {
    Map<List<String>, List<Row>> alike = new LinkedHashMap<>();
    for (Row row : rows) {
      List<String> failed = row.grade().failures().stream().map(TestRun::name).toList();
      if (!failed.isEmpty() && !row.grade().judgeFailed()) {
        alike.computeIfAbsent(failed, key -> new ArrayList<>()).add(row);
      }
    }
    return alike.entrySet().stream()
        .map(entry -> new Cluster(entry.getKey(), entry.getValue()))
        .sorted(Comparator.comparingInt(cluster -> -cluster.rows().size()))
        .toList();
  }

  /** A test's name, without its group where that stands above it. */
  public String heading(ProblemInfo.TestFacts test) {
    boolean narrow = spans().stream().anyMatch(s -> s.group().equals(test.group()) && s.narrow());
    return narrow ? test.name() : test.name().substring(test.name().indexOf('/') + 1);
  }

  public List<Span> spans() {
    List<Span> spans = new ArrayList<>();
    for (ProblemInfo.TestFacts test : problem.tests()) {
      int last = spans.size() - 1;
      if (last >= 0 && spans.get(last).group().equals(test.group())) {
        spans.set(last, new Span(test.group(), spans.get(last).tests() + 1));
      } else {
        spans.add(new Span(test.group(), 1));
      }
    }
    return spans;
  }
}

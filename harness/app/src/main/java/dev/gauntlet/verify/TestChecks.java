package dev.gauntlet.verify;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.Gauntlet;
import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Diagnostic;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.format.Coverage;
import dev.gauntlet.format.InputFormat;
import dev.gauntlet.problem.Group;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.problem.TestSpec;
import dev.gauntlet.status.JudgeFailureException;
import dev.gauntlet.status.Progress;
import dev.gauntlet.suite.DefaultChecker;
import dev.gauntlet.suite.ProblemPrograms;
import dev.gauntlet.suite.Suite;
import dev.gauntlet.suite.SuiteBuilder;
import dev.gauntlet.suite.TestCase;
import dev.gauntlet.verify.Finding.Kind;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Builds a problem's tests, and finds what is wrong with them alone and as a set. */
final class TestChecks {
  private static final int MIN_TO_COMPARE = 5;
  private static final double NEARLY_ALL = 0.85;

  private final Gauntlet gauntlet;
  private final ProblemPrograms tools;
  private final Problem problem;
  private final List<TestCase> tests = new ArrayList<>();
  private final List<Finding> broken = new ArrayList<>();

  private record Built(Optional<TestCase> test, List<Finding> findings) {}

  TestChecks(Gauntlet gauntlet, ProblemPrograms tools, Progress progress) {
    this.gauntlet = gauntlet;
    this.tools = tools;
    this.problem = tools.problem();
    List<Map.Entry<Group, TestSpec>> specs = new ArrayList<>();
    problem.groups().forEach(g -> g.tests().forEach(spec -> specs.add(Map.entry(g, spec))));
    AtomicInteger done = new AtomicInteger();
    Function<Map.Entry<Group, TestSpec>, Built> build =
        spec -> {
          progress.show("preparing tests", done.getAndIncrement(), specs.size());
          return build(spec.getKey(), spec.getValue());
        };
    Set<Place> blamed = new HashSet<>();
    for (Built built : gauntlet.map(specs, build)) {
      built.test().ifPresent(tests::add);
      // A program that runs out of time has no line to blame, and may do so on every test.
      built.findings().stream()
          .filter(finding -> blamed.add(finding.diagnostic().place()))
          .forEach(broken::add);
    }
  }

  private Built build(Group group, TestSpec spec) {
    try {
      return new Built(Optional.of(new SuiteBuilder(tools).test(group, spec)), List.of());
    } catch (BadInputException e) {
      return new Built(Optional.empty(), Finding.broken(Kind.BROKEN_TEST, e));
    }
  }

  /** The tests that could be built. */
  Suite suite() {
    return new Suite(problem, tests, tools.checker());
  }

  List<Finding> findings() {
    List<Finding> findings = new ArrayList<>(broken);
    findings.addAll(duplicates());
    // The loader has already said so of a package.
    if (!problem.validatesInput() && !isPackage()) {
      findings.add(
          Finding.warning(
              Kind.UNCHECKED_INPUT,
              Place.of(problem.folder()),
              "nothing says which inputs are valid, so the tests were not checked",
              "Declare 'input: format:' in tests.yaml."));
    }
    // A test that is broken may be the very one that reaches a bound or has another answer.
    if (broken.isEmpty()) {
      problem.input().format().ifPresent(format -> findings.addAll(unreached(format)));
      sameAnswers().ifPresent(findings::add);
    }
    return findings;
  }

  private boolean isPackage() {
    return !problem.rules().solutions().submissions().isEmpty();
  }

  private List<Finding> duplicates() {
    List<Finding> findings = new ArrayList<>();
    Map<String, TestCase> byInput = new HashMap<>();
    for (TestCase test : tests) {
      TestCase first = byInput.putIfAbsent(test.input().hash(), test);
      // The ICPC format has no other way to let groups share a test.
      if (first != null && (!isPackage() || first.group().equals(test.group()))) {
        Diagnostic same =
            new Diagnostic(
                test.spec().place(),
                "the test " + test.name() + " has the same input as " + first.name(),
                "Remove one of them, or make them differ.");
        findings.add(
            new Finding(
                Kind.DUPLICATE_TEST,
                isPackage() ? Finding.Severity.WARNING : Finding.Severity.ERROR,
                same));
      }
    }
    return findings;
  }

  private List<Finding> unreached(InputFormat format) {
    Coverage coverage = format.coverage();
    gauntlet.forEach(
        tests,
        test -> {
          try (InputStream in = test.input().open()) {
            coverage.add(in);
          } catch (IOException e) {
            throw new JudgeFailureException("cannot read an input", e, "Run the command again.");
          }
        });
    return coverage.unreached().stream()
        .map(bound -> new Finding(Kind.UNREACHED_BOUND, Finding.Severity.ERROR, bound))
        .toList();
  }

  /** A checker of the problem's own may not read the answers, which are then left empty. */
  private Optional<Finding> sameAnswers() {
    boolean compared = tools.checker() instanceof DefaultChecker;
    return tests.stream()
        .filter(test -> compared || test.answer().size() > 1)
        .collect(Collectors.groupingBy(test -> test.answer().hash()))
        .values()
        .stream()
        .filter(same -> tests.size() >= MIN_TO_COMPARE && same.size() >= NEARLY_ALL * tests.size())
        .findFirst()
        .map(
            same -> {
              String answer = new String(same.get(0).answer().head(200), UTF_8).strip();
              return Finding.error(
                  Kind.SAME_ANSWERS,
                  Place.of(problem.folder()),
                  same.size()
                      + " of the "
                      + tests.size()
                      + " tests have the answer '"
                      + SafeText.line(SafeText.clip(answer, 40))
                      + "'",
                  "A program that only prints that would pass them. Add tests with other answers.");
            });
  }
}

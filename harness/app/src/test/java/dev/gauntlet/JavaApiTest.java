package dev.gauntlet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.properties.HasAnnotations;
import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.junit.GauntletTests;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.testing.GauntletCli;
import dev.gauntlet.verdict.Counterexample;
import dev.gauntlet.verdict.Result;
import dev.gauntlet.verdict.TestResult;
import dev.gauntlet.verdict.Verdict;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apiguardian.api.API;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.opentest4j.AssertionFailedError;

class JavaApiTest {
  private static final String WRONG_FOR_LARGE = "System.out.println(a < 10 ? a + b : 0);";

  @TempDir Path folder;
  private GauntletCli files;
  private Gauntlet gauntlet;

  @BeforeEach
  void open() {
    files = GauntletCli.in(folder).withSumProblem();
    files.write(
        "problems/sum/tests.yaml",
        "reference: Main.java\ninput: {format: 'a: int 0..50, b: int 0..50'}\n");
    files.write("problems/sum/Main.java", GauntletCli.solution("System.out.println(a + b);"));
    gauntlet = files.open();
  }

  @AfterEach
  void close() {
    gauntlet.close();
  }

  /** A line may be added to this file, but none may ever be changed or removed. */
  @Test
  void theStableMethodsAreThoseThatWerePromised() throws IOException {
    List<String> stable =
        ArchitectureTest.HARNESS.stream()
            .flatMap(type -> type.getMethods().stream())
            .filter(method -> Modifier.isPublic(method.reflect().getModifiers()))
            .filter(
                method ->
                    status(method)
                        .or(() -> status(method.getOwner()))
                        .equals(Optional.of(API.Status.STABLE)))
            .map(method -> method.reflect().toGenericString())
            .toList();
    try (InputStream in = getClass().getResourceAsStream("/java-api.txt")) {
      assertThat(stable)
          .containsExactlyInAnyOrderElementsOf(
              new String(in.readAllBytes(), UTF_8).lines().toList());
    }
  }

  @Test
  void everyOtherPackageOfTheEngineIsMarkedInternal() {
    assertThat(ArchitectureTest.HARNESS.stream().map(JavaClass::getPackage).distinct())
        .filteredOn(one -> ArchitectureTest.isInEngine(one.getName()))
        .filteredOn(one -> !Set.of("dev.gauntlet", "dev.gauntlet.junit").contains(one.getName()))
        .isNotEmpty()
        .allSatisfy(one -> assertThat(status(one)).as(one.getName()).contains(API.Status.INTERNAL));
  }

  private static Optional<API.Status> status(HasAnnotations<?> element) {
    return element.tryGetAnnotationOfType(API.class).map(API::status);
  }

  @Test
  void aFailedTestIsJudgedAndShrunk() {
    Problem problem = gauntlet.load("sum");
    Path solution = solution(WRONG_FOR_LARGE);

    Result result = gauntlet.judge(problem, solution);

    assertThat(result.tests())
        .extracting(TestResult::verdict)
        .containsExactly(Verdict.AC, Verdict.WA, Verdict.AC);
    Counterexample small =
        gauntlet.shrink(problem, solution, result.failure().orElseThrow().name()).orElseThrow();
    assertThat(List.of(small.input(), small.expected(), small.actual()))
        .containsExactly("10 0\n", "10\n", "0\n");
    assertThat(gauntlet.shrink(problem, solution, "sample/1")).isEmpty();
    assertThatThrownBy(() -> gauntlet.shrink(problem, solution, "sample/2"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("sample/1");
  }

  @Test
  void stressFindsAFailureOnlyWhereThereIsOne() {
    Problem problem = gauntlet.load("sum");
    assertThat(gauntlet.stress(problem, folder.resolve("problems/sum/Main.java"), 1, 50)).isEmpty();
    assertThat(
            gauntlet.stress(problem, solution(WRONG_FOR_LARGE), 1, 500).map(Counterexample::input))
        .contains("10 0\n");
    assertThat(gauntlet.stress(problem, solution("no Java"), 1, 1).map(Counterexample::verdict))
        .contains(Verdict.CE);
  }

  @Test
  void aBundledProblemIsFoundFromAnyFolder() {
    assertThat(gauntlet.load("boj9328").id()).isEqualTo("boj9328");
    assertThatThrownBy(() -> gauntlet.load("boj9327x")).isInstanceOf(BadInputException.class);
  }

  @Test
  void eachTestBecomesAJUnitTestThatShowsTheDifference() throws Throwable {
    Map<String, Executable> tests = new LinkedHashMap<>();
    GauntletTests.of(gauntlet.judge(gauntlet.load("sum"), solution(WRONG_FOR_LARGE)))
        .flatMap(group -> ((DynamicContainer) group).getChildren())
        .forEach(test -> tests.put(test.getDisplayName(), ((DynamicTest) test).getExecutable()));

    assertThat(tests).containsOnlyKeys("sample/1", "secret/a", "secret/b");
    tests.get("secret/b").execute();
    assertThatThrownBy(tests.get("secret/a")::execute)
        .hasMessageStartingWith("WA")
        .isInstanceOfSatisfying(
            AssertionFailedError.class,
            e -> assertThat(e.getExpected().getValue()).isEqualTo("42"));
  }

  @Test
  void aSolutionThatDoesNotCompileIsOneFailingJUnitTest() {
    List<DynamicNode> tests =
        GauntletTests.of(gauntlet.judge(gauntlet.load("sum"), solution("no Java"))).toList();
    assertThat(tests).hasSize(1);
    assertThatThrownBy(((DynamicTest) tests.get(0)).getExecutable()::execute)
        .isInstanceOf(AssertionFailedError.class)
        .hasMessageStartingWith("CE");
  }

  private Path solution(String statements) {
    return files.write("Main.java", GauntletCli.solution(statements));
  }
}

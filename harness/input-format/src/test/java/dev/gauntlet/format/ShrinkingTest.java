package dev.gauntlet.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.gauntlet.format.Solvers.Bug;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ShrinkingTest {
  static Stream<Arguments> bugs() {
    return Stream.of(
            of(
                Formats.KEYS,
                Solvers::keys,
                Bug.NEVER_RETURNS_TO_A_DOOR,
                Bug.IGNORES_STARTING_KEYS,
                Bug.KEEPS_KEYS_BETWEEN_CASES),
            of(Formats.WALLS, Solvers::walls, Bug.ONE_FLAG_PER_CELL, Bug.ONE_BREAK_TOO_FEW),
            of(
                Formats.GHOSTS,
                Solvers::ghosts,
                Bug.ONE_VISIT_PER_CELL,
                Bug.NEVER_STANDS_STILL,
                Bug.SEES_THROUGH_GHOSTS,
                Bug.SAFE_ON_THE_EXIT),
            of(
                Formats.ROADS,
                Solvers::roads,
                Bug.ROADS_ARE_ONE_WAY,
                Bug.RELAXES_TWICE,
                Bug.OVERFLOWS))
        .flatMap(Function.identity());
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("bugs")
  void eachBugIsFoundAndShrinksToEightyBytes(
      Bug bug, InputFormat format, Function<Solvers, Object> solver) {
    Predicate<byte[]> fails =
        input ->
            !solver
                .apply(new Solvers(input, bug))
                .equals(solver.apply(new Solvers(input, Bug.NONE)));
    List<byte[]> failures =
        IntStream.range(0, 5000)
            .mapToObj(seed -> format.generate(seed, 0.45).orElseThrow())
            .filter(input -> input.length > 80 && fails.test(input))
            .limit(3)
            .toList();
    assertThat(failures).hasSize(3);
    for (byte[] failure : failures) {
      byte[] shrunk = format.shrink(failure, fails, () -> false);
      assertThat(shrunk).as(Formats.text(shrunk)).matches(fails).hasSizeLessThanOrEqualTo(80);
    }
  }

  @Test
  void aMillionCellsComeDownInFewCalls() {
    char[] grid = ("0".repeat(1000) + "\n").repeat(1000).toCharArray();
    grid[617 * 1001 + 333] = '1';
    grid[617 * 1001 + 334] = '1';
    List<Integer> sizes = new ArrayList<>();
    String shrunk =
        shrink(
            Formats.WALLS,
            "1000 1000 10\n" + new String(grid),
            input -> sizes.add(input.length()) && input.contains("0110"));
    assertThat(shrunk).isEqualTo("1 4 1\n0110\n");
    assertThat(sizes).filteredOn(size -> size > 10_000).hasSizeLessThan(20);
    assertThat(sizes).hasSizeLessThan(150);
  }

  @Test
  void wholeCasesGoBeforeAnythingInsideThemIsTried() {
    List<String> offered = new ArrayList<>();
    String input = "1000\n" + "4\n1 2 3 4\n".repeat(1000);
    assertThat(shrink(Formats.CASES, input, offered::add)).isEqualTo("1\n1\n0\n");
    assertThat(offered).hasSizeLessThan(30);
  }

  @Test
  void aCoordinateFollowsItsCellWhenEarlierOnesGo() {
    String shrunk =
        shrink(
            "n: int 1..99, at: int 1..n\na: array n of int 0..999",
            "9 6\n1 2 3 4 5 777 7 8 9\n",
            input -> numbers(input)[1 + (int) numbers(input)[1]] == 777);
    assertThat(shrunk).isEqualTo("1 1\n777\n");
  }

  @Test
  void aNumberComesDownToTheEdgeOfTheFailure() {
    assertThat(
            shrink("x: int -10^18..10^18", "-987654321987\n", input -> numbers(input)[0] <= -12345))
        .isEqualTo("-12345\n");
  }

  @Test
  void aPermutationKeepsItsOrderAsItShortens() {
    Predicate<String> fallsTwice =
        input -> {
          long[] p = numbers(input);
          return IntStream.range(3, p.length).anyMatch(i -> p[i - 2] > p[i - 1] && p[i - 1] > p[i]);
        };
    assertThat(
            shrink(
                "n: int 1..99\np: array n of int 1..n distinct", "8\n1 3 8 6 2 4 5 7", fallsTwice))
        .isEqualTo("3\n3 2 1\n");
  }

  @Test
  void aLetterIsRenamedInBothCasesAndAllFields() {
    Predicate<String> opens =
        input ->
            input.chars().anyMatch(c -> Character.isUpperCase(c) && input.indexOf(c + 32) >= 0);
    assertThat(shrink("d: string 3 of [.A-Z]\nk: string 1 of [a-z]", "ZQ.\nq\n", opens))
        .matches("(A\\.\\.|\\.A\\.|\\.\\.A)\na\n");
  }

  @Test
  void sortedCharactersStayInTheOrderOfTheirCodes() {
    String format = "n: int 1..9\na: array n of char of [RL] sorted";
    assertThat(shrink(format, "4\nL L R R\n", input -> input.contains("L") && input.contains("R")))
        .isEqualTo("2\nL R\n");
  }

  /** A semicolon stands for a line break. An input fails if it has a match of the pattern. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          4485  | 2;1 1;1 1;3;1 2 3;4 7 6;5 5 5;2;3 3;3 3;0; | 7 | 2;0 0;0 7;0;
          7569  | 2 2 3;0 0;0 0;1 1;-1 1;0 1;0 0;  | -1      | 2 2 1;0 0;0 -1;
          6593  | 3 2 2;S.;..;;#.;..;;..;.E;;0 0 0; | (?s)S.*;;.*E | 2 1 1;S;;E;;0 0 0;
          2178  | 3 4;1101;0111;1001;              | 0       | 2 2;11;01;
          1012  | 1;9 9 3;1 2;8 8;5 5;             | ;\\d \\d;\\d \\d; | 1;1 2 2;0 0;0 1;
          1238  | 4 5 2;1 2 5;2 3 5;3 4 77;4 1 5;1 3 5; | 77 | 2 2 1;1 2 1;2 1 77;
          16236 | 3;1 2 3;4 9 6;0 0 0;             | 6       | 2;0 0;6 9;
          """)
  void aShrunkInputStillObeysTheRules(int problem, String input, String failure, String shrunk) {
    Predicate<String> fails = Pattern.compile(failure).asPredicate();
    String format = BojFormats.BY_NUMBER.get(problem);
    String result =
        shrink(format, input.replace(';', '\n'), text -> fails.test(text.replace('\n', ';')));
    assertThat(result.replace('\n', ';')).isEqualTo(shrunk);
  }

  @Test
  void whenAskedToStopItGivesTheBestSoFar() {
    InputFormat format = Formats.parse(Formats.GHOSTS);
    List<byte[]> accepted = new ArrayList<>();
    byte[] shrunk =
        format.shrink(
            format.generate(1, 0.8).orElseThrow(), accepted::add, () -> accepted.size() == 2);
    assertThat(accepted).hasSize(2).last().isEqualTo(shrunk);
  }

  @Test
  void anInvalidInputComesBackAsItIs() {
    assertThat(shrink(Formats.WALLS, "5 5 5\n", input -> true)).isEqualTo("5 5 5\n");
  }

  private static Stream<Arguments> of(
      String format, Function<Solvers, Object> solver, Bug... bugs) {
    return Stream.of(bugs).map(bug -> arguments(bug, Formats.parse(format), solver));
  }

  private static String shrink(String format, String input, Predicate<String> fails) {
    return Formats.text(
        Formats.parse(format)
            .shrink(Formats.bytes(input), bytes -> fails.test(Formats.text(bytes)), () -> false));
  }

  private static long[] numbers(String input) {
    return Arrays.stream(input.split("\\s+")).mapToLong(Long::parseLong).toArray();
  }
}

package dev.gauntlet.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GenerationTest {
  @Test
  void aSeedGivesTheSameInputsOnEveryJdk() {
    int hash = 0;
    for (String declaration : Formats.RELEASED) {
      hash = 31 * hash + samples(declaration, 0.3, 10).hashCode();
    }
    assertThat(hash).isEqualTo(216283681);
  }

  @Test
  void sizeZeroIsTheTiniestAndSmallSizesAreAFewRows() {
    assertThat(samples(Formats.GHOSTS, 0, 50)).allMatch(input -> input.startsWith("2 2\n"));
    for (String declaration : List.of(Formats.WALLS, Formats.GHOSTS)) {
      var rows =
          samples(declaration, 0.3, 200).stream()
              .mapToInt(input -> Integer.parseInt(input.split(" ")[0]))
              .summaryStatistics();
      assertThat(rows.getAverage()).isBetween(4.0, 8.0);
      assertThat(rows.getMax()).isLessThanOrEqualTo(10);
    }
  }

  @Test
  void theSizesTogetherReachEveryBound() throws IOException {
    InputFormat format = Formats.parse(Formats.KEYS);
    Coverage coverage = format.coverage();
    for (int seed = 0; seed < 120; seed++) {
      coverage.add(new ByteArrayInputStream(format.generate(seed, seed % 3 / 2.0).orElseThrow()));
    }
    assertThat(coverage.unreached()).isEmpty();
  }

  @Test
  void boundsThatMultiplyToGigabytesGiveAFewMegabytes() {
    String huge = "T: int 1..10^5\nrepeat T\n  n: int 1..10^5\n  g: grid n x n of int 0..10^9";
    assertThat(samples(huge, 1, 2)).allMatch(input -> input.length() <= 6 << 20);
  }

  @Test
  void whenStringsCannotGetShorterACapOnTheirSumLowersTheirNumber() {
    String tight = "T: int 1..10^4\nrepeat T\n  s: string 5..9 of [ab]\nrequire sum(len(s)) <= 20";
    assertThat(samples(tight, 0.8, 20)).allMatch(input -> input.matches("[1-4]\n[ab\n]+"));
  }

  @Test
  void densitiesRunFromNoWallsToNearlyAllWalls() {
    List<Double> densities =
        samples("g: grid 10 x 10 of [01]", 0.3, 200).stream()
            .map(grid -> grid.chars().filter(c -> c == '1').count() / 100.0)
            .toList();
    for (double low : new double[] {0, 0.2, 0.4, 0.6, 0.8}) {
      assertThat(densities).filteredOn(d -> d >= low && d <= low + 0.2).hasSizeGreaterThan(5);
    }
  }

  @Test
  void doorsOftenMeetTheKeysOfAnotherField() {
    long met =
        samples("doors: string 6 of [.A-Z]\nkeys: string 1 of [a-z]", 0.3, 200).stream()
            .filter(input -> input.indexOf(Character.toUpperCase(input.charAt(7))) >= 0)
            .count();
    assertThat(met).isGreaterThan(80);
  }

  @Test
  void aRepeatUntilAClosingLineGetsOneCaseOrSeveral() {
    List<Long> cases =
        samples("repeat until \"0\"\n  line \"case\"\n  n: int 0..9", 0.3, 50).stream()
            .map(input -> input.lines().filter("case"::equals).count())
            .toList();
    assertThat(cases).contains(1L, 2L, 3L).doesNotContain(0L);
  }

  @Test
  void noRoundIsDrawnThatLooksLikeTheClosingLine() {
    assertThat(samples("repeat 50 until \"0\"\n  n: int 0..1", 0.3, 10))
        .containsOnly("1\n".repeat(50) + "0\n");
  }

  @Test
  void distinctTuplesCanUseUpEveryCombination() {
    String format = "repeat 900\n  x: int 1..30, y: int 1..30\n  require distinct(x, y)";
    assertThat(samples(format, 0.3, 3)).allMatch(input -> input.lines().distinct().count() == 900);
  }

  @Test
  void aMazeWithAPathStillHasManyWalls() {
    String format =
        "g: grid 20 x 20 of [.#]\nrequire path in g from (1, 1) to (20, 20) through '.'";
    assertThat(samples(format, 0.3, 50))
        .filteredOn(maze -> walls(Formats.bytes(maze)) > 200)
        .hasSizeGreaterThan(10);
  }

  @Test
  void everyMemberOfASetIsDrawn() {
    assertThat(samples("x: int -5 or 1..2 or 10^9", 0.3, 100))
        .containsOnly("-5\n", "1\n", "2\n", "1000000000\n");
  }

  @Test
  void aStronglyConnectedGraphCanHaveAsFewEdgesAsVertices() {
    assertThat(samples("edges 200 of 1..200 simple strongly connected", 0.3, 5))
        .doesNotHaveDuplicates();
  }

  @Test
  void eachLayerOfAGridIsShownByItself() {
    assertThat(Formats.parse("g: grid 2 x 1 x 2 of [ab]").grids(Formats.bytes("ab\nba\n")))
        .containsExactly(
            new InputGrid("g[1]", List.of(List.of("a", "b"))),
            new InputGrid("g[2]", List.of(List.of("b", "a"))));
  }

  @Test
  void aFormatThatNothingFitsGivesNothing() {
    assertThat(Formats.parse("n: int 1..9\nrequire n > 9").generate(1, 0.5)).isEmpty();
    assertThat(Formats.parse("g: grid 10^6 x 10^6 of [01]").generate(1, 0.5)).isEmpty();
    assertThat(Formats.parse("s: string 9 of [a]\nrequire len(s) > 10^18").generate(1, 0.5))
        .isEmpty();
  }

  @Test
  void editsCanClimbToTheLargestInput() {
    InputFormat format = Formats.parse("n: int 1..8, m: int 1..8\ng: grid n x m of [.#]");
    byte[] best = Formats.bytes("1 1\n.\n");
    for (int seed = 0; seed < 1500; seed++) {
      byte[] next = format.edit(best, seed).orElseThrow();
      best = walls(next) >= walls(best) ? next : best;
    }
    assertThat(walls(best)).isEqualTo(64);
  }

  @Test
  void anInvalidInputHasNoNeighbour() {
    assertThat(Formats.parse(Formats.WALLS).edit(Formats.bytes("1 1 1\n1\n"), 1)).isEmpty();
  }

  private static long walls(byte[] input) {
    return Formats.text(input).chars().filter(c -> c == '#').count();
  }

  private static List<String> samples(String declaration, double size, int count) {
    InputFormat format = Formats.parse(declaration);
    return IntStream.range(0, count)
        .mapToObj(seed -> Formats.text(format.generate(seed, size).orElseThrow()))
        .toList();
  }
}

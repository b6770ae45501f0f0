package dev.gauntlet.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class CoverageTest {
  @Test
  void boundsThatDependOnEarlierValuesAreReachedRelativeToThem() throws IOException {
    assertThat(unreached("n: int 2..9\nx: int 1..n", "2\n2\n", "3\n2\n"))
        .containsExactly(
            "10 in no test does n reach its maximum 9", "11 in no test does x reach its minimum 1");
  }

  @Test
  void unusedCharactersAlternativesAndLengthsAreListed() throws IOException {
    assertThat(unreached("s: string 1..3 of [a-d] or \"0\"", "a", "ab"))
        .containsExactly(
            "10 in no test does the length of s reach its maximum 3",
            "10 in no test does s hold 'c' 'd' \"0\"");
    assertThat(unreached("s: string 1..3 of [a-d] or \"0\"", "a", "bcd", "0")).isEmpty();
  }

  @Test
  void anInvalidInputReachesNothing() throws IOException {
    assertThat(unreached("n: int 1..2", "1", "2 junk"))
        .containsExactly("10 in no test does n reach its maximum 2");
  }

  @Test
  void eitherEndOfAnEdgeReachesABoundForBoth() throws IOException {
    assertThat(unreached("edges 1 of 1..3", "1 3")).isEmpty();
    assertThat(unreached("edges 1 of 1..3", "1 2"))
        .containsExactly("10 in no test does a vertex of an edge reach its maximum 3");
  }

  @Test
  void theCapOnASumIsABoundToo() throws IOException {
    String format = "repeat 2\n  n: int 1..3\nrequire sum(n) <= 5";
    assertThat(unreached(format, "1\n3"))
        .containsExactly("12 no test reaches the bound of sum(n) <= 5");
    assertThat(unreached(format, "1\n3", "2\n3")).isEmpty();
  }

  @Test
  void eachRangeOfASetHasItsOwnBounds() throws IOException {
    assertThat(unreached("x: int 0..6 or 9", "0", "3"))
        .containsExactly(
            "10 in no test does x reach its bound 6", "10 in no test does x reach its bound 9");
    assertThat(unreached("x: int 0..6 or 9", "0", "6", "9")).isEmpty();
  }

  @Test
  void theNumberOfRoundsIsABoundOnlyIfItIsDeclared() throws IOException {
    assertThat(unreached("repeat until end\n  x: int 1..2", "1\n2")).isEmpty();
    assertThat(unreached("repeat 2..3 until end\n  x: int 1..2", "1\n2"))
        .containsExactly("10 in no test does the number of rounds reach its maximum 3");
  }

  @Test
  void aBoundWithAnIndexIsReachedByAnyElement() throws IOException {
    String format = "a: array i in 2..3 of int 1..i";
    assertThat(unreached(format, "1 2"))
        .containsExactly("10 in no test does a value of a reach its maximum i");
    assertThat(unreached(format, "1 3")).isEmpty();
  }

  @Test
  void aFixedLineIsReportedOnlyIfNoTestHasIt() throws IOException {
    assertThat(unreached("line \"A\"\nn: int 1..1\nblank line if n = 2", "A\n1"))
        .containsExactly("12 no test has a blank line here");
  }

  private static List<String> unreached(String format, String... inputs) throws IOException {
    Coverage coverage = Formats.parse(format).coverage();
    for (String input : inputs) {
      coverage.add(new ByteArrayInputStream(Formats.bytes(input)));
    }
    return coverage.unreached().stream().map(d -> d.place().line() + " " + d.message()).toList();
  }
}

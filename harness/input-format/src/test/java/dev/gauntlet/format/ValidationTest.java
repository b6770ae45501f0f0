package dev.gauntlet.format;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In the tables a semicolon stands for a line break. */
class ValidationTest {
  private static final Map<String, String> NAMED =
      Map.of(
          "keys", Formats.KEYS,
          "walls", Formats.WALLS,
          "ghosts", Formats.GHOSTS,
          "roads", Formats.ROADS,
          "tree", Formats.TREE,
          "maze", Formats.MAZE,
          "queries", Formats.QUERIES);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          keys    | 2;2 2;.*;$A;0;2 2;..;..;za;  | valid
          keys    | 1;2 2;..;..;aba;     | 5:3 keys[3] is 'a' again, but keys must be distinct
          keys    | 1;2 2;..;..;00;      | 5:1 keys[1] is '0', which is not in [a-z] or "0"
          keys    | 1;2 2;..;..;         | 5:1 expected keys, found the end of the input
          keys    | 1;2 101;             | 2:3 w is 101, above the maximum 100
          walls   | 2 2 1;00;0;          | 3:2 row 2 of map has length 1, but must have length M = 2
          walls   | 1 2 1;000;           | 2:3 row 1 of map has length 3, but must have length M = 2
          walls   | 1 2 1;0é;            | 2:2 map[1][2] is '\\xe9', which is not in [01]
          walls   | 1 1 1;0;0;           | 3:1 expected the end of the input, found '0'
          walls   | 1 1 1 7;0;           | 1:7 expected the end of the line after K, found '7'
          walls   | 1 1;0;               | 1:4 expected K, found the end of the line
          walls   | 1 01 1;0;            | 1:3 M is '01', which has a leading zero
          walls   | +1 1 1;0;            | 1:1 N is '+1', which has a plus sign
          walls   | 1 -0 1;0;            | 1:3 M is '-0', which is a zero with a sign
          walls   | 1 1.0 1;0;           | 1:3 M is '1.0', which is not an integer
          walls   | 1  1 1;0;            | 1:2 expected one space, found more
          walls   | ` 1 1 1;0;`          | 1:1 the line starts with a space
          walls   | 1 1 1;;0;            | 2:1 expected row 1 of map, found the end of the line
          walls   | 18446744073709551617 | 1:1 N is 18446744073709551617, above the maximum 1000
          ghosts  | 2 2;3 1 1 1;         | 2:1 Sx is 3, above the maximum N = 2
          ghosts  | 2 2;1 1 2 2;..;.#;   | 4:2 the input breaks 'require map[Sx][Sy] = '.' and map[Ex][Ey] = '.'': map[2][2] is '#'
          ghosts  | 2 2;1 2 1 2;..;..;   | 2:1 the input breaks 'require Sx != Ex or Sy != Ey': Sx is 1, Ex is 1, Sy is 2, Ey is 2
          maze    | 1 3;SSE;             | 2:1 the input breaks 'require count(map, 'S') = 1 and count(map, 'E') = 1': count(map, 'S') is 2
          roads   | 3 2;1 2 5;3 2 1;     | valid
          roads   | 3 2;1 2 5;2 1 1;     | 3:1 the edge 2 1 repeats an earlier one, which this graph forbids
          roads   | 2 1;2 2 5;           | 2:1 the edge 2 2 is a loop, which this graph forbids
          roads   | 3 1;1 2 5;           | 2:1 the graph is not connected: no path joins 1 and 3
          roads   | 3 1;1 4 5;           | 2:3 the second vertex is 4, above the maximum N = 3
          tree    | 1;                   | valid
          tree    | 4;1 2;2 3;3 1;       | 4:1 the edge 3 1 closes a cycle, which this graph forbids
          queries | 2 2;2 1;add 1 2 -5;ask 2 2; | valid
          queries | 2 1;2 1;ask 2 1;     | 3:7 r is 1, below the minimum l = 2
          queries | 2 1;2 1;ask 1 1 5;   | 3:9 expected the end of the line after r, found '5'
          queries | 2 1;2 1;del 1 1;     | 3:1 op is 'del', which is not one of "add" "ask"
          queries | 2 1;2 1;add 1 1 5;   | 3:1 the input breaks 'require sum(op = "ask") >= 1': the sum is 0
          queries | 2 1;2 1 3;           | 2:5 expected the end of the line after p, whose length is n = 2, found '3'
          edges 2 of 1..2 simple directed     | 1 2;2 1; | valid
          edges 2 of 1..2 directed acyclic    | 1 2;2 1; | 2:1 the graph has a directed cycle
          a: array 3 of int 1..9 sorted       | 2 2 1    | 1:5 a[3] is 1 after 2, but a must be sorted
          a: array 2 of char of [RL] sorted   | L R      | valid
          a: array 2 of char of [RL] sorted   | R L      | 1:3 a[2] is 'L' after 'R', but a must be sorted
          g: grid 2 x 1 of char of [RL] sorted | L;R     | valid
          a: array 2 of one of "R" "L" sorted | R L      | valid
          a: array 2 of char of [RL];require a[1] < a[2] | L R | valid
          c: char of [RL];require c > 'L'     | L        | 1:1 the input breaks 'require c > 'L'': c is 'L'
          edges 2 of 1..2 undirected simple   | 1 2;2 1; | 2:1 the edge 2 1 repeats an earlier one, which this graph forbids
          g: grid 2 x 2 of int 0..9           | 1 2;3 10 | 2:3 g[2][2] is 10, above the maximum 9
          x: decimal -0.5..1 places 2         | -0.51    | 1:1 x is -0.51, below the minimum -0.5
          x: decimal 0..1 places 2            | 0.5      | 1:1 x is '0.5', which does not have 2 decimal places
          x: decimal 0..1 places 0..2         | 1        | valid
          s: string 2..3 of [a#\\]]           | a#]]     | 1:4 s has length 4, above the maximum 3
          k: int 0..1, a: array k of int 1..2 | 0        | valid
          k: int 0..1;a: array k of int 1..2  | 0        | valid
          s: string 2 of [ab];i: int 1..3;require s[i] = 'b' | ab;2 | valid
          s: string 2 of [ab];i: int 1..3;require s[i] = 'b' | ab;3 | 2:1 the input breaks 'require s[i] = 'b'': s[3] does not exist
          repeat 2;  repeat 2;    n: int 1..9;  require sum(n) <= 5 | 2;3;1;4 | valid
          repeat 2;  repeat 2;    n: int 1..9;require sum(n) <= 9 | 2;3;1;4 | 4:1 the input breaks 'require sum(n) <= 9': the sum is 10
          n: int 1..10^18, m: int 1..n * n    | 1000000000000 1 | 1:14 the format cannot be worked out for these values: long overflow
          n: int 0..10^18;repeat n;  x: int 1..2 if n = 0 | 1000000000000 | 1:1 a block that reads nothing is repeated too often
          """)
  void theVerdictNamesThePlaceTheValueAndTheRule(String format, String input, String verdict) {
    assertThat(verdict(NAMED.getOrDefault(format, format), input)).isEqualTo(verdict);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          1012  | 2;2 2 2;0 1;1 0;2 2 1;0 1; | valid
          1012  | 1;2 2 2;0 1;0 1;       | 4:1 the input breaks 'require distinct(X, Y)': an earlier round has X = 0, Y = 1 too
          1238  | 3 3 1;1 2 1;2 3 1;3 1 1; | valid
          1238  | 3 2 1;1 2 1;2 3 1;     | 3:1 the graph is not strongly connected: no path leads from 2 to 1
          1238  | 3 2 1;2 1 1;1 3 1;     | 3:1 the graph is not strongly connected: no path leads from 1 to 2
          1707  | 2;2 2;1 2;1 2;2 1;2 1; | valid
          1753  | 2 1;1;2 2 5;           | 3:1 the edge 2 2 is a loop, which this graph forbids
          11404 | 2;2;1 2 5;1 2 7;       | valid
          1916  | 3;2;1 2 0;2 3 0;1 3;   | valid
          1916  | 3;1;1 2 0;3 3;         | valid
          11779 | 3;2;1 2 0;2 3 0;3 1;   | 5:1 the input breaks 'require path in buses from A to B': no path leads from 3 to 1
          2178  | 2 3;110;011;           | valid
          2178  | 2 2;10;01;             | 2:1 the input breaks 'require path in map from (1, 1) to (N, M) through '1'': there is no such path
          2178  | 2 3;101;101;           | 2:1 the input breaks 'require path in map from (1, 1) to (N, M) through '1'': there is no such path
          2178  | 2 2;11;10;             | 3:2 the input breaks 'require path in map from (1, 1) to (N, M) through '1'': map[2][2] is '0'
          2638  | 5 5;0 0 0 0 0;0 1 1 1 0;0 1 0 1 0;0 1 1 1 1;0 0 0 0 0; | 5:1 the input breaks 'require for all cell in border(paper): cell = 0': paper[4][5] is 1
          13460 | 3 5;#####;#RBO#;#####; | valid
          13460 | 3 5;#####;#RBO#;##.##; | 4:3 the input breaks 'require for all cell in border(board): cell = '#'': board[3][3] is '.'
          16236 | 2;0 9;6 1;             | valid
          16236 | 2;0 9;7 1;             | 3:1 sea[2][1] is 7, which is not 0..6 or 9
          4485  | 2;1 2;3 4;2;0 0;0 0;0; | valid
          4485  | `0  `                  | valid
          4485  | 2;1 2;3 4;             | 4:1 expected the closing line "0", found the end of the input
          4485  | 2;1 2;3 4;0;2;         | 5:1 expected the end of the input, found '2'
          4485  | 1;5;0;                 | 1:1 N is 1, below the minimum 2
          6593  | 2 1 2;S.;;#E;;0 0 0;   | valid
          6593  | 2 1 2;S.;#E;;0 0 0;    | 3:1 expected a blank line after layer 1 of building, found '#E'
          6593  | 2 1 2;S.;;#;;0 0 0;    | 4:2 row 1 of layer 2 of building has length 1, but must have length C = 2
          7569  | 2 2 2;0 0;0 0;1 1;1 2; | 5:3 box[2][2][2] is 2, above the maximum 1
          """)
  void realProblemsAreDeclaredExactly(int problem, String input, String verdict) {
    assertThat(verdict(BojFormats.BY_NUMBER.get(problem), input)).isEqualTo(verdict);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          repeat until end;  a: int 0..9     | `1;2;; ;` | valid
          repeat until end;  a: int 0..9     | 1;;2;    | 2:1 expected a, found the end of the line
          repeat until "0";  a: int 0..9     | 0;       | 1:1 the number of rounds is 0, below the minimum 1
          repeat 1..2 until end;  a: int 0..9 | 1;2;3;  | 3:1 the number of rounds is 3, above the maximum 2
          repeat until "0";  a: int 0..9, b: int 0..9 | 0 0;0; | valid
          line "A B";blank line;n: int 1..2  | A B;;1   | valid
          line "A B";n: int 1..2             | A C;1    | 1:1 expected the line "A B", found 'A C'
          blank line;n: int 1..2             | 1        | 1:1 expected a blank line, found '1'
          repeat t in 1..2;  n: int t..9;  blank line if t < 2 | 1;;1 | 3:1 n is 1, below the minimum t = 2
          p: array i in 2..4 of int 1..i - 1 | 1 2 3    | valid
          p: array i in 2..4 of int 1..i - 1 | 1 3 3    | 1:3 p[2] is 3, above the maximum i - 1 = 2
          n: int 1..5, p: int -1 or 1..n     | 3 0      | 1:3 p is 0, which is not -1 or 1..3
          d: grid 2 x 2 of int 0..9 symmetric | 0 1;2 0 | 2:1 d[2][1] is 2 and d[1][2] is 1, but d must be symmetric
          a: array 3 of int 0..9;require for all i in 2..3: a[i] >= i | 0 2 2 | 1:1 the input breaks 'require for all i in 2..3: a[i] >= i': a[3] is 2, i is 3
          n: int 0..1;g: grid 1 x 1 of [ab] if n = 1;require for all c in g: c = 'b' | 0 | valid
          g: grid 3 x 1 x 1 of [ab] with a blank line between layers;require g[3][1][1] = 'b' | b;;b;;a | 5:1 the input breaks 'require g[3][1][1] = 'b'': g[3][1][1] is 'a'
          g: grid 2 x 1 x 2 of [.#SE];require path in g from 'S' to 'E' through '.' | S#;.E | valid
          g: grid 2 x 2 of [.#SE];require path in g from 'S' to 'E' through '.' | S.;.. | 1:1 the input breaks 'require path in g from 'S' to 'E' through '.'': no cell is 'E'
          repeat 2;  s: string 1..2 of [ab];  require distinct(s) | a;aa | valid
          edges 2 of 1..3 from u to v, w: int u..9;  require u < v | 1 2 1;3 2 3 | 2:1 the input breaks 'require u < v': u is 3, v is 2
          edges 2 of 1..2 without repeats    | 1 1;1 1  | 2:1 the edge 1 1 repeats an earlier one, which this graph forbids
          edges 1 of 1..3;require path from 2 to 1 | 1 2 | valid
          edges 1 of 1..3;require path from 1 to 4 | 1 2 | 1:1 the input breaks 'require path from 1 to 4': 4 is not a vertex
          n: int 1..10^18;require for all i in 1..n: i > 0 | 1000000000000 | 1:1 the input breaks 'require for all i in 1..n: i > 0': checking the rules takes over 1000000000 steps
          """)
  void endsIndicesSetsAndRulesAreChecked(String format, String input, String verdict) {
    assertThat(verdict(format, input)).isEqualTo(verdict);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "until",
        "end",
        "line",
        "blank",
        "for",
        "all",
        "in",
        "path",
        "from",
        "to",
        "border",
        "distinct",
        "with",
        "symmetric",
        "without",
        "through"
      })
  void aFieldMayHaveTheNameOfAKeyword(String name) {
    String format =
        "@: int 1..2;repeat @;  a: array @ of int 1..@;edges @ of 1..@;require @ = 1"
            .replace("@", name);
    assertThat(verdict(format, "1;1;1 1;")).isEqualTo("valid");
  }

  @Test
  void aClosingLineIsFoundWhereverTheBufferEnds() {
    InputFormat format = Formats.parse("repeat until \"0 0 0\"\n  s: string 1..9999 of [0]");
    for (int length = 240; length < 260; length++) {
      assertThat(Formats.verdict(format, Formats.bytes("0".repeat(length) + "\r\n0 0 0 \r\n")))
          .isEqualTo("valid");
    }
  }

  private static String verdict(String format, String input) {
    return Formats.verdict(
        Formats.parse(format.replace(';', '\n')), Formats.bytes(input.replace(';', '\n')));
  }

  @ParameterizedTest
  @ValueSource(strings = {"1 2 1\r\n00\r\n", "1 2 1\n00", "1 2 1  \n00 \r\n", "1 2 1\n00\n\n \r\n"})
  void lineEndsAndTrailingBlanksAreForgiven(String input) {
    assertThat(Formats.verdict(Formats.parse(Formats.WALLS), Formats.bytes(input)))
        .isEqualTo("valid");
  }

  @ParameterizedTest
  @ValueSource(strings = {"0..10^5", "-10^18..10^18"})
  void aRepeatIsFoundAmongManyDistinctNumbers(String range) {
    InputFormat format = Formats.parse("a: array 5001 of int " + range + " distinct");
    String many =
        IntStream.range(0, 5000).mapToObj(i -> i * 17 + " ").collect(Collectors.joining());
    assertThat(Formats.verdict(format, Formats.bytes(many + 35))).isEqualTo("valid");
    assertThat(Formats.verdict(format, Formats.bytes(many + 34))).contains("a[5001] is 34 again");
  }

  @Test
  void aHugeGridThatARuleLooksIntoIsNotKept() throws IOException {
    InputFormat format =
        Formats.parse("n: int 1..10^4\ng: grid n x n of [01]\nrequire g[n][n] = '1'");
    byte[] row = Formats.bytes("0".repeat(6000) + "\n");
    List<InputStream> parts = new ArrayList<>();
    parts.add(new ByteArrayInputStream(Formats.bytes("6000\n")));
    IntStream.range(0, 6000).forEach(i -> parts.add(new ByteArrayInputStream(row)));
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadAllocatedBytes();

    Violation found =
        format.validate(new SequenceInputStream(Collections.enumeration(parts))).orElseThrow();

    assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(4 << 20);
    assertThat(List.of(found.line(), found.column())).containsExactly(6001, 6000);
  }
}

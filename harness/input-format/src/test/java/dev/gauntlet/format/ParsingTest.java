package dev.gauntlet.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gauntlet.diagnostic.BadInputException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The declarations start at line 10, column 5; a semicolon stands for a line break. */
class ParsingTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          n: itn 1..5                                | 10:8  | Did you mean 'int'?
          size: int 1..5;a: array szie of int 1..2   | 11:14 | Did you mean 'size'?
          n: int 1..5;repaet n;  x: int 1..2         | 11:5  | Did you mean 'repeat'?
          n: int 1..5;a: array n of int 1..9 distnct | 11:28 | Did you mean 'distinct'?
          n: int 1..5;edges n of 1..n conected       | 11:21 | Did you mean 'connected'?
          n: int 1..minn(2, 3)                       | 10:15 | Did you mean 'min'?
          o: one of "add" "del";require o = "ad"     | 11:17 | Did you mean 'add'?
          n int 1..5                                 | 10:5  | n: int 1..100
          n: int 5..1                                | 10:12 | this range is empty
          n: int 1..2e5                              | 10:15 | Write 2*10^5
          n: int 1..10^19                            | 10:15 | does not fit in 64 bits
          n: int 1..9^9^9                            | 10:15 | huge power
          n: int 1..1/0                              | 10:15 | division by zero
          n: int 1..5, n: int 1..5                   | 10:18 | declared twice
          n: int 1..5;repeat n                       | 11:5  | has no block
          n: int 1..5;  m: int 1..5                  | 11:7  | indented unlike its block
          repeat 2;  n: int 1..5;require n > 1       | 12:13 | a repeat that has ended
          n: int 1..5;require sum(n) < 3             | 11:13 | nothing that it can add up
          n: int 1..5;require n + 1                  | 11:13 | not a condition
          s: string 3 of [a-z                        | 10:20 | never closed
          s: string 3 of [z-a]                       | 10:21 | runs backwards
          s: string 3 of [a b]                       | 10:22 | cannot hold ' '
          s: string 0..3 of [a], n: int 1..2         | 10:28 | a string that may be empty
          g: grid 2 x 2 of [01], n: int 1..2         | 10:28 | cannot share its line
          g: grid 2 x 2 of [01];require g[1][1] = 0  | 11:23 | one character of [01] in quotes
          c: char of [a], s: string 1 of [a];require c = s[1] | 11:13 | different types
          x: decimal 0..1 places 2;require x > 0     | 11:13 | x is a decimal
          x: decimal 0.001..1 places 2               | 10:16 | cannot be written with 2 places
          n: int 1..5 distinct                       | 10:17 | 'distinct' does not apply to the type of n
          c: char of [ab] or "0"                     | 10:21 | 'or' does not apply to the type of c
          s: string 2 of [ab] or "0" sorted          | 10:32 | in this order: distinct, sorted, or, if.
          n: int 1..5 m: int 1..5                    | 10:17 | Put a comma between the fields
          n: int 1..5 positive                       | 10:17 | only these may follow:
          n: int 1..5 )                              | 10:17 | only these may follow:
          edges 1 of 1..2 directed undirected        | 10:5  | both directed and undirected
          repeat until N = 0;  N: int 0..125         | 10:18 | as in: repeat until "0 0"
          repeat 1..9;  n: int 1..2                  | 10:16 | A range of rounds needs an end
          repeat until end;  n: int 1..2;m: int 1..2 | 12:5  | no input is left
          repeat 2;  repeat until end;    n: int 1..2 | 11:20 | cannot read to the end
          line END                                   | 10:10 | text in double quotes
          line "A  B"                                | 10:10 | one space between words
          g: grid 2 x 2 of int 0..6 or "9"           | 10:34 | int 0..6 or 9
          n: int 5                                   | 10:13 | Give both bounds
          a: array 2 of [ab]                         | 10:19 | Write 'char of'
          g: grid 2 x 3 of [ab] symmetric            | 10:27 | must be square
          a: array 2 of int 1..2 symmetric           | 10:28 | a grid of two dimensions
          g: grid 2 x 2 x 2 of [ab] with gaps        | 10:31 | after each layer
          repeat i in 1..2;  i: int 1..2             | 11:7  | declared twice
          repeat i in 1..2;  n: int 1..2;m: int 1..i | 12:15 | no earlier field is named 'i'
          n: int 1..2;require distinct(n)            | 11:13 | n is not in this repeat
          g: grid 2 x 2 of [ab];require border(g) = 'a' | 11:13 | for all c in border(map)
          n: int 1..2;require for all c in n: c = 1  | 11:26 | n is a single value
          n: int 1..2;require path from 1 to n       | 11:13 | no edge list comes before
          edges 1 of 1..2;edges 1 of 1..2;require path from 1 to 2 | 12:13 | several edge lists
          g: grid 2 x 2 of [ab];require path in g from 'a' to 'b' | 11:38 | expected 'through'
          edges 2 of 1..2 strongly connected acyclic | 10:5  | has cycles
          edges 2 of 1..2 no loops                   | 10:21 | without loops
          `# only a comment`                         | 10:5  | the format is empty
          """)
  void aMistakeIsNamedWithItsPlaceAndRemedy(String declaration, String place, String advice) {
    assertThatThrownBy(() -> Formats.parse(declaration.replace(';', '\n')))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("tests.yaml:" + place + ": ")
        .hasMessageContaining(advice);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2 * 10^5 + n    | 200007
          -2^2            | -4
          2^3^2           | 512
          n - 2 - 1       | 4
          -n / 2          | -4
          -n % 3          | 2
          (n + 1) * 2     | 16
          min(n, 9, 3)    | 3
          max(n, 3)       | 7
          abs(3 - n)      | 4
          2^n             | 128
          2^63 - 1        | 9223372036854775807
          -2^63           | -9223372036854775808
          """)
  void expressionsFollowTheUsualRules(String expression, long value) {
    InputFormat format = Formats.parse("n: int 7..7, v: int " + expression + ".." + expression);
    assertThat(Formats.verdict(format, Formats.bytes("7 " + value))).isEqualTo("valid");
    assertThat(Formats.verdict(format, Formats.bytes("7 0"))).contains("v is 0");
  }
}

package dev.gauntlet.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.gauntlet.diagnostic.Place;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** Declarations that between them use the whole language. */
final class Formats {
  static final String KEYS =
      """
      T: int 1..100
      repeat T                           # cases
        h: int 2..100, w: int 2..100
        map: grid h x w of [.*$A-Za-z]
        keys: string 1..26 of [a-z] distinct or "0"
      """;
  static final String WALLS =
      """
      N: int 1..1000, M: int 1..1000, K: int 1..10
      map: grid N x M of [01]
      require map[1][1] = '0' and map[N][M] = '0'
      """;
  static final String GHOSTS =
      """
      N: int 2..200, M: int 2..200
      Sx: int 1..N, Sy: int 1..M, Ex: int 1..N, Ey: int 1..M
      map: grid N x M of [.#0123]
      require map[Sx][Sy] = '.' and map[Ex][Ey] = '.'     # indices count from 1
      require Sx != Ex or Sy != Ey
      """;
  static final String ROADS =
      """
      N: int 2..10^5, M: int 1..2*10^5
      edges M of 1..N simple connected, w: int 1..10^9
      """;
  static final String TREE =
      """
      N: int 1..10^5
      edges N - 1 of 1..N tree
      """;
  static final String CASES =
      """
      T: int 1..10^4
      repeat T
        n: int 1..2*10^5
        a: array n of int -10^9..10^9
      require sum(n) <= 2*10^5
      """;
  static final String MAZE =
      """
      h: int 1..50, w: int 1..50
      map: grid h x w of [.#SE]
      require count(map, 'S') = 1 and count(map, 'E') = 1
      """;
  static final String QUERIES =
      """
      n: int 1..10^5, q: int 1..10^5
      p: array n of int 1..n distinct
      repeat q
        op: one of "add" "ask", l: int 1..n, r: int l..n, x: int -100..100 if op = "add"
      require sum(op = "ask") >= 1
      """;

  /** The declarations whose seeds were released. Their inputs must never change. */
  static final List<String> RELEASED =
      List.of(
          KEYS,
          WALLS,
          GHOSTS,
          ROADS,
          TREE,
          CASES,
          MAZE,
          QUERIES,
          "n: int 1..500\na: array n of int -10^9..10^9 distinct sorted\nc: grid n x n of int 0..9",
          "n: int 0..30\nrepeat n\n  k: int 0..n, xs: array k of int 1..n distinct",
          "n: int 1..99\ns: string n of [ab]\nt: string 0..len(s) / 2 of [a-z] sorted",
          "x: decimal -1.5..100 places 2, y: decimal 0..1 places 0..6, d: char of [LR]",
          "n: int 1..999, m: int 1..999\nrequire n * m <= 500 and n % 2 = 0\ng: grid n x m of [01]",
          "n: int 2..40, m: int 0..n * (n - 1) / 2\nedges m of 0..n - 1 simple directed acyclic",
          "n: int 1..9, m: int 0..99\nedges m of 1..n simple directed",
          "n: int 1..99, s: int 1..999\na: array n of int 1..20\nrequire sum(a) = s",
          "n: int 2..99\na: array 2 * n of int 0..99\nrequire max(a) - min(a) <= 5",
          "k: int 0..20\na: array 2^k of int -2^63..2^63 - 1",
          "a: int 1..10^18, b: int 1..10^9\nrequire a % b = 0 and not (a = b or abs(a - b) = 1)",
          "T: int 1..50\nrepeat T\n  s: string 1..999 of [()]\nrequire sum(len(s)) <= 999",
          "n: int 2..9, q: int 1..9\ng: grid n x n of [.#]\nrepeat q\n  x: int 1..n, y: int 1..n\n"
              + "  require g[x][y] = '.'");

  private static final List<String> ADDED =
      List.of(
          "n: int 1..9\na: array n of char of [RULD] sorted\nc: char of [RULD]\nrequire c >= a[1]",
          "repeat 1..999 until end\n  a: int 0..9, b: int 0..9",
          """
          repeat 1..99 until "0 0"
            a: int 0..9, b: int 0..9
          require sum(a) <= 40
          line "THE END"
          """,
          """
          T: int 1..9
          repeat t in 1..T
            line "Case"
            s: string 1..t of [ab]
            blank line if t < T
          """,
          "n: int 1..999\nparent: array i in 2..n of int 1..i - 1",
          "n: int 1..99\nrepeat i in 0..n - 1\n  row: array i + 1 of int -1 or 1..n",
          "n: int 1..30\na: array n of int -9..-1 or 1..9 or 100..10^9 distinct sorted",
          "n: int 1..30\na: array i in 1..n of int 1..2 * i distinct",
          """
          n: int 2..50
          d: grid n x n of int 0..99 symmetric
          require for all i in 1..n: d[i][i] = 0
          require for all i in 1..n, j in 1..n: i = j or d[i][j] > 0
          """,
          "n: int 2..50\ng: grid n x n of [NY] symmetric\nrequire count(g, 'Y') = 2",
          """
          n: int 1..99, k: int 0..9
          a: array n of int 0..99
          require for all x in a: x % 2 = 0 or x < k
          """,
          """
          n: int 1..99
          repeat n
            name: string 1..5 of [a-z], age: int 1..9
            require distinct(name)
          """,
          """
          n: int 2..30, q: int 1..400
          repeat q
            l: int 1..n, r: int l..n
            require distinct(l, r)
          """,
          """
          n: int 2..99, m: int 1..999
          edges m of 1..n from u to v simple connected, w: int u..v
            require u < v
          require sum(w) >= m
          """,
          """
          n: int 2..99
          edges n - 1 of 1..n from child to parent tree
            require parent < child
          """,
          "n: int 1..9, m: int 0..99\nedges m of 0..n - 1 without repeats",
          """
          n: int 2..99, m: int 1..999
          edges m of 1..n simple directed acyclic
          require path from 1 to n
          """,
          """
          n: int 2..99, m: int 0..99, q: int 1..9
          edges m of 1..n
          repeat q
            a: int 1..n, b: int 1..n
            require path from a to b
          """,
          """
          h: int 3..30, w: int 3..30
          g: grid h x w of [.#SE]
          require count(g, 'S') = 1
          require count(g, 'E') = 1
          require for all c in border(g): c = '#'
          require path in g from 'S' to 'E' through [.]
          """,
          """
          a: int 1..9, b: int 1..9, c: int 2..9
          g: grid a x b x c of int 0..2 with a blank line between layers
          require path in g from (1, 1, 1) to (a, b, c) through 0 or 2
          require g[a][b][c] = 2
          """);

  static final List<String> ALL =
      Stream.of(RELEASED, ADDED, BojFormats.BY_NUMBER.values())
          .flatMap(Collection::stream)
          .toList();

  private Formats() {}

  static InputFormat parse(String declaration) {
    return InputFormat.parse(declaration, new Place("tests.yaml", 10, 5));
  }

  /** "line:column message", or "valid". */
  static String verdict(InputFormat format, byte[] input) {
    try {
      return format
          .validate(new ByteArrayInputStream(input))
          .map(v -> v.line() + ":" + v.column() + " " + v.message())
          .orElse("valid");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static byte[] bytes(String text) {
    return text.getBytes(ISO_8859_1);
  }

  static String text(byte[] bytes) {
    return new String(bytes, ISO_8859_1);
  }
}

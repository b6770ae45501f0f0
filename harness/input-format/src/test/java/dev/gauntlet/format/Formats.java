package dev.gauntlet.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.gauntlet.diagnostic.Place;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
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
          "n: int 1..9\na: array n of char of [RULD] sorted\nc: char of [RULD]\nrequire c >= a[1]");

  static final List<String> ALL = Stream.of(RELEASED, ADDED).flatMap(List::stream).toList();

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

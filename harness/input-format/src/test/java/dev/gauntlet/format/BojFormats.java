package dev.gauntlet.format;

import static java.util.Map.entry;

import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** Exact declarations of graph problems of the Baekjoon Online Judge, by their number. */
final class BojFormats {
  static final SortedMap<Integer, String> BY_NUMBER =
      new TreeMap<>(
          Map.ofEntries(
              entry(
                  1012,
                  """
                  T: int 1..10^5
                  repeat T
                    M: int 1..50, N: int 1..50, K: int 1..2500
                    repeat K
                      X: int 0..M - 1, Y: int 0..N - 1
                      require distinct(X, Y)
                  """),
              entry(
                  1238,
                  """
                  N: int 1..1000, M: int 1..10000, X: int 1..N
                  edges M of 1..N simple strongly connected, t: int 1..100
                  """),
              entry(
                  1707,
                  """
                  K: int 2..5
                  repeat K
                    V: int 1..20000, E: int 1..200000
                    edges E of 1..V without loops
                  """),
              entry(
                  1753,
                  """
                  V: int 1..20000, E: int 1..300000
                  K: int 1..V
                  edges E of 1..V directed without loops, w: int 1..10
                  """),
              entry(
                  1916,
                  """
                  N: int 1..1000
                  M: int 1..10^5
                  edges M of 1..N directed, cost: int 0..99999
                  A: int 1..N, B: int 1..N
                  require path from A to B
                  """),
              entry(
                  2178,
                  """
                  N: int 2..100, M: int 2..100
                  map: grid N x M of [10]
                  require path in map from (1, 1) to (N, M) through '1'
                  """),
              entry(
                  2638,
                  """
                  N: int 5..100, M: int 5..100
                  paper: grid N x M of int 0..1
                  require for all cell in border(paper): cell = 0
                  """),
              entry(
                  4485,
                  """
                  repeat 0..10^5 until "0"
                    N: int 2..125
                    cave: grid N x N of int 0..9
                  """),
              entry(
                  6593,
                  """
                  repeat 0..10^5 until "0 0 0"
                    L: int 1..30, R: int 1..30, C: int 1..30
                    building: grid L x R x C of [.#SE] with a blank line after each layer
                    require count(building, 'S') = 1 and count(building, 'E') = 1
                  """),
              entry(
                  7569,
                  """
                  M: int 2..100, N: int 2..100, H: int 1..100
                  box: grid H x N x M of int -1..1
                  require max(box) >= 0
                  """),
              entry(
                  11404,
                  """
                  n: int 2..100
                  m: int 1..10^5
                  edges m of 1..n directed without loops, cost: int 1..10^5
                  """),
              entry(
                  11779,
                  """
                  n: int 1..1000
                  m: int 1..10^5
                  buses: edges m of 1..n directed, cost: int 0..99999
                  A: int 1..n, B: int 1..n
                  require path in buses from A to B
                  """),
              entry(
                  13460,
                  """
                  N: int 3..10, M: int 3..10
                  board: grid N x M of [.#ORB]
                  require for all cell in border(board): cell = '#'
                  require count(board, 'O') = 1 and count(board, 'R') = 1 and count(board, 'B') = 1
                  """),
              entry(
                  16236,
                  """
                  N: int 2..20
                  sea: grid N x N of int 0..6 or 9
                  require count(sea, 9) = 1
                  """)));

  private BojFormats() {}
}

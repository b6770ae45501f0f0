package dev.gauntlet.format;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.StringTokenizer;

/** Small solvers into which one named bug can be switched. */
final class Solvers {
  enum Bug {
    NONE,
    NEVER_RETURNS_TO_A_DOOR,
    IGNORES_STARTING_KEYS,
    KEEPS_KEYS_BETWEEN_CASES,
    ONE_FLAG_PER_CELL,
    ONE_BREAK_TOO_FEW,
    ONE_VISIT_PER_CELL,
    NEVER_STANDS_STILL,
    SEES_THROUGH_GHOSTS,
    SAFE_ON_THE_EXIT,
    ROADS_ARE_ONE_WAY,
    RELAXES_TWICE,
    OVERFLOWS
  }

  private static final int[] DOWN = {0, 1, 0, -1, 0};
  private static final int[] RIGHT = {1, 0, -1, 0, 0};

  private final StringTokenizer in;
  private final Bug bug;
  private String[] map = {};

  Solvers(byte[] input, Bug bug) {
    in = new StringTokenizer(Formats.text(input));
    this.bug = bug;
  }

  Object keys() {
    List<Integer> answers = new ArrayList<>();
    Set<Character> held = new HashSet<>();
    for (int cases = number(); cases > 0; cases--) {
      int rows = number();
      int columns = number();
      readMap(rows);
      String start = in.nextToken();
      if (bug != Bug.KEEPS_KEYS_BETWEEN_CASES) {
        held.clear();
      }
      if (bug != Bug.IGNORES_STARTING_KEYS) {
        start.chars().forEach(key -> held.add((char) key));
      }
      int before;
      int documents;
      do {
        before = held.size();
        documents = flood(rows, columns, held);
      } while (held.size() > before && bug != Bug.NEVER_RETURNS_TO_A_DOOR);
      answers.add(documents);
    }
    return answers;
  }

  Object walls() {
    int rows = number();
    int columns = number();
    int most = number() - (bug == Bug.ONE_BREAK_TOO_FEW ? 1 : 0);
    readMap(rows);
    boolean[][] seen = new boolean[most + 1][rows * columns];
    Queue<int[]> queue = new ArrayDeque<>(List.of(new int[] {0, 0, 0, 1}));
    for (int[] at = queue.poll(); at != null; at = queue.poll()) {
      if (at[0] == rows - 1 && at[1] == columns - 1) {
        return at[3];
      }
      for (int d = 0; d < 4; d++) {
        int r = at[0] + DOWN[d];
        int c = at[1] + RIGHT[d];
        int broken = at[2] + cell(r, c, '~') - '0';
        int layer = bug == Bug.ONE_FLAG_PER_CELL ? 0 : broken;
        if (broken <= most && !seen[layer][r * columns + c]) {
          seen[layer][r * columns + c] = true;
          queue.add(new int[] {r, c, broken, at[3] + 1});
        }
      }
    }
    return -1;
  }

  Object ghosts() {
    int rows = number();
    int columns = number();
    int[] start = {number() - 1, number() - 1, 0};
    int exitRow = number() - 1;
    int exitColumn = number() - 1;
    readMap(rows);
    if (isWatched(start[0], start[1], 0, false)) {
      return "refused by the problem's own check";
    }
    boolean[][] seen = new boolean[4][rows * columns];
    Queue<int[]> queue = new ArrayDeque<>(List.of(start));
    for (int[] at = queue.poll(); at != null; at = queue.poll()) {
      for (int d = 0; d < (bug == Bug.NEVER_STANDS_STILL ? 4 : 5); d++) {
        int r = at[0] + DOWN[d];
        int c = at[1] + RIGHT[d];
        int time = at[2] + 1;
        boolean exit = r == exitRow && c == exitColumn;
        boolean safe =
            (exit && bug == Bug.SAFE_ON_THE_EXIT)
                || !isWatched(r, c, time, bug == Bug.SEES_THROUGH_GHOSTS);
        int layer = bug == Bug.ONE_VISIT_PER_CELL ? 0 : time % 4;
        if (cell(r, c, '#') == '.' && safe && !seen[layer][r * columns + c]) {
          if (exit) {
            return time;
          }
          seen[layer][r * columns + c] = true;
          queue.add(new int[] {r, c, time});
        }
      }
    }
    return "GG";
  }

  /** The length of the shortest path from the first vertex to the last. */
  Object roads() {
    long[] distance = new long[number() + 1];
    int[][] roads = new int[number()][];
    Arrays.setAll(roads, i -> new int[] {number(), number(), number()});
    Arrays.fill(distance, Long.MAX_VALUE / 2);
    distance[1] = 0;
    for (int round = bug == Bug.RELAXES_TWICE ? 2 : distance.length; round > 0; round--) {
      for (int[] road : roads) {
        distance[road[1]] = Math.min(distance[road[1]], distance[road[0]] + road[2]);
        if (bug != Bug.ROADS_ARE_ONE_WAY) {
          distance[road[0]] = Math.min(distance[road[0]], distance[road[1]] + road[2]);
        }
      }
    }
    long answer = distance[distance.length - 1];
    return bug == Bug.OVERFLOWS ? (long) (int) answer : answer;
  }

  private int flood(int rows, int columns, Set<Character> held) {
    boolean[][] seen = new boolean[rows + 2][columns + 2];
    Queue<int[]> queue = new ArrayDeque<>(List.of(new int[] {-1, -1}));
    int documents = 0;
    for (int[] at = queue.poll(); at != null; at = queue.poll()) {
      for (int d = 0; d < 4; d++) {
        int r = at[0] + DOWN[d];
        int c = at[1] + RIGHT[d];
        char cell = cell(r, c, '.');
        boolean locked = Character.isUpperCase(cell) && !held.contains(Character.toLowerCase(cell));
        boolean near = r >= -1 && c >= -1 && r <= rows && c <= columns;
        if (near && cell != '*' && !locked && !seen[r + 1][c + 1]) {
          seen[r + 1][c + 1] = true;
          documents += cell == '$' ? 1 : 0;
          held.add(cell);
          queue.add(new int[] {r, c});
        }
      }
    }
    return documents;
  }

  private boolean isWatched(int row, int column, int time, boolean throughGhosts) {
    for (int d = 0; d < 4; d++) {
      for (int far = 1; ; far++) {
        char cell = cell(row - far * DOWN[d], column - far * RIGHT[d], '#');
        if (Character.isDigit(cell) && (cell - '0' + time) % 4 == d) {
          return true;
        }
        if (cell == '#' || (cell != '.' && !throughGhosts)) {
          break;
        }
      }
    }
    return false;
  }

  private char cell(int row, int column, char outside) {
    boolean inside = row >= 0 && row < map.length && column >= 0 && column < map[row].length();
    return inside ? map[row].charAt(column) : outside;
  }

  private void readMap(int rows) {
    map = new String[rows];
    Arrays.setAll(map, row -> in.nextToken());
  }

  private int number() {
    return Integer.parseInt(in.nextToken());
  }
}

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.StringTokenizer;

/**
 * Plays the game second by second, keeping every cell where the player could be, and looks outwards
 * from each for a ghost that looks back.
 */
public final class Naive {
  public static void main(String[] args) throws IOException {
    StringTokenizer in =
        new StringTokenizer(new String(System.in.readAllBytes(), StandardCharsets.ISO_8859_1));
    int n = Integer.parseInt(in.nextToken());
    int m = Integer.parseInt(in.nextToken());
    int startRow = Integer.parseInt(in.nextToken());
    int startColumn = Integer.parseInt(in.nextToken());
    int exitRow = Integer.parseInt(in.nextToken());
    int exitColumn = Integer.parseInt(in.nextToken());
    String[] map = new String[n + 2];
    map[0] = "#".repeat(m + 2);
    map[n + 1] = map[0];
    for (int row = 1; row <= n; row++) {
      map[row] = "#".concat(in.nextToken()).concat("#");
    }
    boolean[][] now = new boolean[n + 2][m + 2];
    now[startRow][startColumn] = true;
    // Once the ghosts and the possible cells are both as they were before, nothing new can happen.
    Set<String> history = new HashSet<>();
    int time = 0;
    while (!now[exitRow][exitColumn]) {
      if (time % 4 == 0 && !history.add(Arrays.deepToString(now))) {
        System.out.println("GG");
        return;
      }
      time++;
      boolean[][] next = new boolean[n + 2][m + 2];
      for (int r = 1; r <= n; r++) {
        for (int c = 1; c <= m; c++) {
          boolean near =
              now[r][c] || now[r - 1][c] || now[r + 1][c] || now[r][c - 1] || now[r][c + 1];
          next[r][c] = near && map[r].charAt(c) == '.' && !isSeen(map, r, c, time);
        }
      }
      now = next;
    }
    System.out.println(time);
  }

  private static boolean isSeen(String[] map, int r, int c, int time) {
    return facing(map, r, c, 0, -1, time) == 0
        || facing(map, r, c, -1, 0, time) == 1
        || facing(map, r, c, 0, 1, time) == 2
        || facing(map, r, c, 1, 0, time) == 3;
  }

  /** Returns where the first thing along this line faces, or -1 for a wall. */
  private static int facing(String[] map, int r, int c, int dr, int dc, int time) {
    char thing = map[r].charAt(c);
    if (thing == '.') {
      return facing(map, r + dr, c + dc, dr, dc, time);
    }
    return thing == '#' ? -1 : (thing - '0' + time) % 4;
  }
}

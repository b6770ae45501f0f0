import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.StringTokenizer;

/**
 * Relaxes the length of every (walls broken, row, column) from its neighbours until none changes.
 */
public final class Naive {
  private static final int NEVER = Integer.MAX_VALUE / 2;

  public static void main(String[] args) throws IOException {
    StringTokenizer in =
        new StringTokenizer(new String(System.in.readAllBytes(), StandardCharsets.ISO_8859_1));
    int n = Integer.parseInt(in.nextToken());
    int m = Integer.parseInt(in.nextToken());
    int k = Integer.parseInt(in.nextToken());
    String[] map = new String[n];
    for (int row = 0; row < n; row++) {
      map[row] = in.nextToken();
    }
    // Rows and columns count from 1, inside a ring that is never reached.
    int[][][] length = new int[k + 1][n + 2][m + 2];
    for (int[][] layer : length) {
      for (int[] row : layer) {
        Arrays.fill(row, NEVER);
      }
    }
    length[0][1][1] = 1;
    int answer = NEVER;
    for (int broken = 0; broken <= k; broken++) {
      boolean changed = true;
      while (changed) {
        changed = relax(map, length, broken);
      }
      answer = Math.min(answer, length[broken][n][m]);
    }
    System.out.println(answer == NEVER ? -1 : answer);
  }

  private static boolean relax(String[] map, int[][][] length, int broken) {
    boolean changed = false;
    for (int r = 1; r <= map.length; r++) {
      for (int c = 1; c <= map[0].length(); c++) {
        int before = map[r - 1].charAt(c - 1) == '1' ? broken - 1 : broken;
        if (before >= 0) {
          int[][] from = length[before];
          int nearest =
              Math.min(
                  Math.min(from[r - 1][c], from[r + 1][c]),
                  Math.min(from[r][c - 1], from[r][c + 1]));
          if (nearest + 1 < length[broken][r][c]) {
            length[broken][r][c] = nearest + 1;
            changed = true;
          }
        }
      }
    }
    return changed;
  }
}

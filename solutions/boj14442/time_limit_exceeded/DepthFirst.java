import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

/** Bug: searches depth first, walking a state again whenever it finds a shorter way there. */
public class DepthFirst {
  static final int[] DR = {0, 1, 0, -1};
  static final int[] DC = {1, 0, -1, 0};

  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    StringTokenizer line = new StringTokenizer(in.readLine());
    int n = Integer.parseInt(line.nextToken());
    int m = Integer.parseInt(line.nextToken());
    int k = Integer.parseInt(line.nextToken());
    char[][] map = new char[n][];
    for (int r = 0; r < n; r++) {
      map[r] = in.readLine().toCharArray();
    }
    System.out.println(search(map, n, m, k));
  }

  static int search(char[][] map, int n, int m, int k) {
    int[][][] best = new int[k + 1][n][m];
    walk(map, best, 0, 0, k, 1);
    int answer = -1;
    for (int[][] layer : best) {
      int length = layer[n - 1][m - 1];
      if (length > 0 && (answer < 0 || length < answer)) {
        answer = length;
      }
    }
    return answer;
  }

  static void walk(char[][] map, int[][][] best, int r, int c, int breaks, int length) {
    if (r < 0 || c < 0 || r >= map.length || c >= map[0].length) {
      return;
    }
    int left = breaks - (map[r][c] - '0');
    if (left < 0 || (best[left][r][c] > 0 && best[left][r][c] <= length)) {
      return;
    }
    best[left][r][c] = length;
    for (int d = 0; d < 4; d++) {
      walk(map, best, r + DR[d], c + DC[d], left, length + 1);
    }
  }
}

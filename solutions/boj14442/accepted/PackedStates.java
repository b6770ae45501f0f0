import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

/** Searches over (row, column, walls broken) in flat arrays, marking a state when it is queued. */
public class PackedStates {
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
    // One bit per number of walls broken, and a state packed as row, column, walls broken.
    short[] seen = new short[n * m];
    int[] queue = new int[n * m * (k + 1)];
    int head = 0;
    int tail = 1;
    seen[0] = 1;
    for (int length = 1; head < tail; length++) {
      for (int layerEnd = tail; head < layerEnd; head++) {
        int row = queue[head] >> 14;
        int column = queue[head] >> 4 & 1023;
        if (row == n - 1 && column == m - 1) {
          return length;
        }
        for (int d = 0; d < 4; d++) {
          int r = row + DR[d];
          int c = column + DC[d];
          if (r < 0 || c < 0 || r >= n || c >= m) {
            continue;
          }
          int broken = (queue[head] & 15) + map[r][c] - '0';
          if (broken <= k && (seen[r * m + c] & 1 << broken) == 0) {
            seen[r * m + c] |= (short) (1 << broken);
            queue[tail++] = r << 14 | c << 4 | broken;
          }
        }
      }
    }
    return -1;
  }
}

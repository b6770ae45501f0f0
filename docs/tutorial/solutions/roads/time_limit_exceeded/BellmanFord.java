import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.Arrays;

/** Goes over all the roads until nothing changes, which on a long path takes many rounds. */
public final class BellmanFord {
  public static void main(String[] args) throws IOException {
    StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    int n = next(in);
    int m = next(in);
    int[][] roads = new int[m][];
    for (int i = 0; i < m; i++) {
      roads[i] = new int[] {next(in), next(in), next(in)};
    }
    long[] best = new long[n + 1];
    Arrays.fill(best, Long.MAX_VALUE);
    best[1] = 0;
    for (boolean changed = true; changed; ) {
      changed = false;
      for (int[] road : roads) {
        for (int end = 0; end < 2; end++) {
          long before = best[road[end]];
          if (before != Long.MAX_VALUE && before + road[2] < best[road[1 - end]]) {
            best[road[1 - end]] = before + road[2];
            changed = true;
          }
        }
      }
    }
    System.out.println(best[n] == Long.MAX_VALUE ? -1 : best[n]);
  }

  private static int next(StreamTokenizer in) throws IOException {
    in.nextToken();
    return (int) in.nval;
  }
}

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeSet;

/** Keeps each open town once in a sorted set, and moves it when its trip gets cheaper. */
public final class SortedTowns {
  public static void main(String[] args) throws IOException {
    StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    int n = next(in);
    int m = next(in);
    List<List<int[]>> roads = new ArrayList<>();
    for (int town = 0; town <= n; town++) {
      roads.add(new ArrayList<>());
    }
    for (int i = 0; i < m; i++) {
      int from = next(in);
      int to = next(in);
      int toll = next(in);
      roads.get(from).add(new int[] {to, toll});
      roads.get(to).add(new int[] {from, toll});
    }
    long[] best = new long[n + 1];
    Arrays.fill(best, Long.MAX_VALUE);
    best[1] = 0;
    TreeSet<Integer> open =
        new TreeSet<>((a, b) -> best[a] == best[b] ? a - b : Long.compare(best[a], best[b]));
    open.add(1);
    while (!open.isEmpty()) {
      int town = open.pollFirst();
      for (int[] road : roads.get(town)) {
        long total = best[town] + road[1];
        if (total < best[road[0]]) {
          open.remove(road[0]);
          best[road[0]] = total;
          open.add(road[0]);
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

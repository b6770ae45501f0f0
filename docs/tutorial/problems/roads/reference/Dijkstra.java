import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.PriorityQueue;

/** Takes towns in the order of their cheapest trips, passing over trips that have been beaten. */
public final class Dijkstra {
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
    PriorityQueue<long[]> queue = new PriorityQueue<>((a, b) -> Long.compare(a[1], b[1]));
    queue.add(new long[] {1, 0});
    while (!queue.isEmpty()) {
      long[] trip = queue.remove();
      if (trip[1] > best[(int) trip[0]]) {
        continue;
      }
      for (int[] road : roads.get((int) trip[0])) {
        long total = trip[1] + road[1];
        if (total < best[road[0]]) {
          best[road[0]] = total;
          queue.add(new long[] {road[0], total});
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

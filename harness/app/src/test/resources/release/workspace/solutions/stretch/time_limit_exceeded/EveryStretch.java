import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

/** Right, but tries every stretch. */
public final class EveryStretch {
  public static void main(String[] args) throws IOException {
    StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    int n = next(in);
    int[] a = new int[n];
    for (int i = 0; i < n; i++) {
      a[i] = next(in);
    }
    long best = Long.MIN_VALUE;
    for (int from = 0; from < n; from++) {
      long sum = 0;
      for (int to = from; to < n; to++) {
        sum += a[to];
        best = Math.max(best, sum);
      }
    }
    System.out.println(best);
  }

  private static int next(StreamTokenizer in) throws IOException {
    in.nextToken();
    return (int) in.nval;
  }
}

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

/** Right by another method than the reference's, so that each checks the other. */
public final class PrefixSums {
  public static void main(String[] args) throws IOException {
    StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    int n = next(in);
    long best = Long.MIN_VALUE;
    long sum = 0;
    long leastSum = 0;
    for (int i = 0; i < n; i++) {
      sum += next(in);
      best = Math.max(best, sum - leastSum);
      leastSum = Math.min(leastSum, sum);
    }
    System.out.println(best);
  }

  private static int next(StreamTokenizer in) throws IOException {
    in.nextToken();
    return (int) in.nval;
  }
}

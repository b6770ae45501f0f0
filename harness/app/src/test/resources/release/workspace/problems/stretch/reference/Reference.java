import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

/** Keeps the best sum of a stretch that ends at the current number. */
public final class Reference {
  public static void main(String[] args) throws IOException {
    StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    int n = next(in);
    long best = Long.MIN_VALUE;
    long endingHere = 0;
    for (int i = 0; i < n; i++) {
      endingHere = Math.max(endingHere, 0) + next(in);
      best = Math.max(best, endingHere);
    }
    System.out.println(best);
  }

  private static int next(StreamTokenizer in) throws IOException {
    in.nextToken();
    return (int) in.nval;
  }
}

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/** Holds the rule that the input format cannot state: no ghost sees the start at time 0. */
public final class Check {
  public static void main(String[] args) throws IOException {
    StringTokenizer in =
        new StringTokenizer(new String(System.in.readAllBytes(), StandardCharsets.ISO_8859_1));
    int n = Integer.parseInt(in.nextToken());
    int m = Integer.parseInt(in.nextToken());
    int startRow = Integer.parseInt(in.nextToken()) - 1;
    int startColumn = Integer.parseInt(in.nextToken()) - 1;
    in.nextToken();
    in.nextToken();
    String[] map = new String[n];
    for (int row = 0; row < n; row++) {
      map[row] = in.nextToken();
    }
    int[] rowSteps = {0, 1, 0, -1};
    int[] columnSteps = {1, 0, -1, 0};
    for (int facing = 0; facing < 4; facing++) {
      int row = startRow;
      int column = startColumn;
      while (row >= 0 && row < n && column >= 0 && column < m) {
        char thing = map[row].charAt(column);
        if (thing == '0' + facing) {
          System.out.println(
              "the start must be unseen at time 0, but the ghost in row "
                  + (row + 1)
                  + ", column "
                  + (column + 1)
                  + " sees it");
          return;
        }
        if (thing != '.') {
          break;
        }
        row -= rowSteps[facing];
        column -= columnSteps[facing];
      }
    }
  }
}

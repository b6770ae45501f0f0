import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/** Sweeps the whole map, taking over any cell that the rules allow, until a sweep adds nothing. */
public final class Naive {
  public static void main(String[] args) throws IOException {
    StringTokenizer in =
        new StringTokenizer(new String(System.in.readAllBytes(), StandardCharsets.ISO_8859_1));
    int cases = Integer.parseInt(in.nextToken());
    for (int i = 0; i < cases; i++) {
      int h = Integer.parseInt(in.nextToken());
      int w = Integer.parseInt(in.nextToken());
      String[] map = new String[h];
      for (int row = 0; row < h; row++) {
        map[row] = in.nextToken();
      }
      System.out.println(documents(map, h, w, in.nextToken()));
    }
  }

  private static long documents(String[] map, int h, int w, String startingKeys) {
    StringBuilder bag = new StringBuilder(startingKeys);
    boolean[][] reached = new boolean[h][w];
    int before;
    do {
      before = bag.length();
      for (int r = 0; r < h; r++) {
        for (int c = 0; c < w; c++) {
          char item = map[r].charAt(c);
          boolean border = r == 0 || c == 0 || r == h - 1 || c == w - 1;
          boolean near =
              border
                  || reached[r - 1][c]
                  || reached[r + 1][c]
                  || reached[r][c - 1]
                  || reached[r][c + 1];
          if (near && !reached[r][c] && canEnter(item, bag)) {
            reached[r][c] = true;
            bag.append(item);
          }
        }
      }
    } while (bag.length() > before);
    return bag.chars().filter(item -> item == '$').count();
  }

  private static boolean canEnter(char item, StringBuilder bag) {
    if (item >= 'A' && item <= 'Z') {
      return bag.indexOf(String.valueOf(Character.toLowerCase(item))) >= 0;
    }
    return item != '*';
  }
}

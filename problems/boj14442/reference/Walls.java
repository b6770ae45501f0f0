import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/**
 * Searches breadth first, but enters a cell again only with more breaks left than ever before: to
 * come later with no more cannot help. That prunes most of the (cell, walls broken) states.
 */
public final class Walls {
  private final int rows;
  private final int columns;
  private final char[] map;

  /** For each cell, the most breaks left on entering it, plus one. It is 0 until then. */
  private final byte[] best;

  /** The path length at which each cell was last queued, so that a layer holds it only once. */
  private final int[] queuedAt;

  private int[] next;
  private int nextSize;
  private int length = 1;

  private Walls(int rows, int columns, char[] map) {
    this.rows = rows;
    this.columns = columns;
    this.map = map;
    best = new byte[map.length];
    queuedAt = new int[map.length];
    next = new int[map.length];
  }

  public static void main(String[] args) throws IOException {
    StringTokenizer in =
        new StringTokenizer(new String(System.in.readAllBytes(), StandardCharsets.ISO_8859_1));
    int rows = Integer.parseInt(in.nextToken());
    int columns = Integer.parseInt(in.nextToken());
    int breaks = Integer.parseInt(in.nextToken());
    char[] map = new char[rows * columns];
    for (int row = 0; row < rows; row++) {
      in.nextToken().getChars(0, columns, map, row * columns);
    }
    System.out.println(new Walls(rows, columns, map).shortest(breaks));
  }

  private int shortest(int breaks) {
    int[] layer = new int[map.length];
    enter(0, breaks + 1);
    while (nextSize > 0) {
      if (best[map.length - 1] > 0) {
        return length;
      }
      int[] spare = layer;
      layer = next;
      next = spare;
      int size = nextSize;
      nextSize = 0;
      length++;
      for (int i = 0; i < size; i++) {
        leave(layer[i]);
      }
    }
    return -1;
  }

  /** Neighbours are never in one layer, so best[cell] is still what this layer arrived with. */
  private void leave(int cell) {
    int row = cell / columns;
    int column = cell % columns;
    if (column + 1 < columns) {
      enter(cell + 1, best[cell]);
    }
    if (row + 1 < rows) {
      enter(cell + columns, best[cell]);
    }
    if (column > 0) {
      enter(cell - 1, best[cell]);
    }
    if (row > 0) {
      enter(cell - columns, best[cell]);
    }
  }

  private void enter(int cell, int budget) {
    int left = budget - (map[cell] - '0');
    if (left > best[cell]) {
      best[cell] = (byte) left;
      if (queuedAt[cell] != length) {
        queuedAt[cell] = length;
        next[nextSize++] = cell;
      }
    }
  }
}

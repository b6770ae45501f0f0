import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.StringTokenizer;

/**
 * Searches once from the border. A locked door waits in its letter's list until the key turns up.
 */
public final class Keys {
  private final char[][] map;
  private final boolean[][] seen;
  private final boolean[] held = new boolean[26];
  private final List<List<int[]>> locked = new ArrayList<>();
  private final Queue<int[]> queue = new ArrayDeque<>();

  private Keys(char[][] map) {
    this.map = map;
    seen = new boolean[map.length][map[0].length];
    for (char letter = 'a'; letter <= 'z'; letter++) {
      locked.add(new ArrayList<>());
    }
  }

  public static void main(String[] args) throws IOException {
    StringTokenizer in =
        new StringTokenizer(new String(System.in.readAllBytes(), StandardCharsets.ISO_8859_1));
    StringBuilder out = new StringBuilder();
    for (int cases = Integer.parseInt(in.nextToken()); cases > 0; cases--) {
      char[][] map = new char[Integer.parseInt(in.nextToken())][];
      in.nextToken();
      for (int row = 0; row < map.length; row++) {
        map[row] = in.nextToken().toCharArray();
      }
      out.append(new Keys(map).documents(in.nextToken())).append('\n');
    }
    System.out.print(out);
  }

  private int documents(String startingKeys) {
    for (char key : startingKeys.toCharArray()) {
      take(key);
    }
    for (int row = 0; row < map.length; row++) {
      visit(row, 0);
      visit(row, map[0].length - 1);
    }
    for (int column = 0; column < map[0].length; column++) {
      visit(0, column);
      visit(map.length - 1, column);
    }
    int documents = 0;
    while (!queue.isEmpty()) {
      int[] cell = queue.remove();
      int row = cell[0];
      int column = cell[1];
      if (map[row][column] == '$') {
        documents++;
      }
      take(map[row][column]);
      visit(row, column + 1);
      visit(row + 1, column);
      visit(row, column - 1);
      visit(row - 1, column);
    }
    return documents;
  }

  private void take(char item) {
    if (Character.isLowerCase(item) && !held[item - 'a']) {
      held[item - 'a'] = true;
      queue.addAll(locked.get(item - 'a'));
    }
  }

  private void visit(int row, int column) {
    if (row < 0 || row >= map.length || column < 0 || column >= map[0].length) {
      return;
    }
    char item = map[row][column];
    if (item == '*' || seen[row][column]) {
      return;
    }
    seen[row][column] = true;
    if (Character.isUpperCase(item) && !held[item - 'A']) {
      locked.get(item - 'A').add(new int[] {row, column});
    } else {
      queue.add(new int[] {row, column});
    }
  }
}

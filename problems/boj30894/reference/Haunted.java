import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.StringTokenizer;

/** Works out the watched cells of each of the four phases, then searches over (cell, phase). */
public final class Haunted {
  /** Right, down, left, up, and standing still. */
  private final int[] rowSteps = {0, 1, 0, -1, 0};

  private final int[] columnSteps = {1, 0, -1, 0, 0};
  private final char[][] map;

  /** By phase, row and column: watched, or queued before. */
  private final boolean[][][] closed;

  private Haunted(char[][] map) {
    this.map = map;
    closed = new boolean[4][map.length][map[0].length];
  }

  public static void main(String[] args) throws IOException {
    StringTokenizer in =
        new StringTokenizer(new String(System.in.readAllBytes(), StandardCharsets.ISO_8859_1));
    char[][] map = new char[Integer.parseInt(in.nextToken())][];
    in.nextToken();
    int[] start = {Integer.parseInt(in.nextToken()) - 1, Integer.parseInt(in.nextToken()) - 1};
    int[] exit = {Integer.parseInt(in.nextToken()) - 1, Integer.parseInt(in.nextToken()) - 1};
    for (int row = 0; row < map.length; row++) {
      map[row] = in.nextToken().toCharArray();
    }
    Haunted house = new Haunted(map);
    for (int row = 0; row < map.length; row++) {
      for (int column = 0; column < map[row].length; column++) {
        if (Character.isDigit(map[row][column])) {
          house.watchFrom(row, column);
        }
      }
    }
    System.out.println(house.escape(start, exit));
  }

  private void watchFrom(int ghostRow, int ghostColumn) {
    for (int phase = 0; phase < 4; phase++) {
      int direction = (map[ghostRow][ghostColumn] - '0' + phase) % 4;
      int row = ghostRow + rowSteps[direction];
      int column = ghostColumn + columnSteps[direction];
      while (isFloor(row, column)) {
        closed[phase][row][column] = true;
        row += rowSteps[direction];
        column += columnSteps[direction];
      }
    }
  }

  private String escape(int[] start, int[] exit) {
    Queue<int[]> queue = new ArrayDeque<>();
    queue.add(new int[] {start[0], start[1], 0});
    while (!queue.isEmpty()) {
      int[] state = queue.remove();
      if (state[0] == exit[0] && state[1] == exit[1]) {
        return Integer.toString(state[2]);
      }
      int time = state[2] + 1;
      for (int move = 0; move < rowSteps.length; move++) {
        int row = state[0] + rowSteps[move];
        int column = state[1] + columnSteps[move];
        if (isFloor(row, column) && !closed[time % 4][row][column]) {
          closed[time % 4][row][column] = true;
          queue.add(new int[] {row, column, time});
        }
      }
    }
    return "GG";
  }

  private boolean isFloor(int row, int column) {
    return row >= 0
        && row < map.length
        && column >= 0
        && column < map[row].length
        && map[row][column] == '.';
  }
}

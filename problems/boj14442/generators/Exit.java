import dev.gauntlet.generators.Grid;
import dev.gauntlet.generators.Output;

/** The last step of every generator. */
final class Exit {
  private Exit() {}

  /**
   * Walls up every cell within {@code guard} steps of the exit, frees both ends and prints the
   * test. A path must keep that many breaks for the end, so a guard above K seals the exit.
   */
  static void guardAndPrint(Grid map, int guard, int k, Output out) {
    int lastRow = map.rows() - 1;
    int lastColumn = map.columns() - 1;
    for (int up = 0; up <= Math.min(guard, lastRow); up++) {
      for (int left = 0; left <= Math.min(guard - up, lastColumn); left++) {
        map.set(lastRow - up, lastColumn - left, '1');
      }
    }
    map.set(0, 0, '0');
    map.set(lastRow, lastColumn, '0');
    out.line(map.rows(), map.columns(), k);
    out.grid(map);
  }
}

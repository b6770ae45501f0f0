package dev.gauntlet.stress;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.testing.GauntletCli;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Stress tests whose result is right only if the format can state the whole problem. */
class FormatRulesStressTest {
  /** Prints the length of the shortest path through a maze, or the given value if it has none. */
  private static final String MAZE =
      """
      import java.util.*;
      class Maze { public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        String[] map = new String[n];
        Arrays.setAll(map, i -> in.next());
        int[][] steps = new int[n][m];
        steps[0][0] = 1;
        Deque<int[]> queue = new ArrayDeque<>(List.of(new int[2]));
        while (!queue.isEmpty()) {
          int[] at = queue.remove();
          for (int[] move : new int[][] {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
            int r = at[0] + move[0], c = at[1] + move[1];
            if (r >= 0 && c >= 0 && r < n && c < m && map[r].charAt(c) == '1' && steps[r][c] == 0) {
              steps[r][c] = steps[at[0]][at[1]] + 1;
              queue.add(new int[] {r, c});
            }
          }
        }
        System.out.println(steps[n - 1][m - 1] > 0 ? steps[n - 1][m - 1] : %d);
      }}
      """;

  /** Prints the sum of each case, and runs the given statement before each. */
  private static final String SUMS =
      """
      class Sums { public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        long sum = 0;
        for (int n = in.nextInt(); n != 0; n = in.nextInt()) {
          %s
          for (int i = 0; i < n * n; i++) sum += in.nextInt();
          System.out.println(sum);
        }
      }}
      """;

  @TempDir Path folder;

  @Test
  void solutionsThatDifferOnlyOnMazesWithNoPathAgreeWhenTheFormatRequiresOne() {
    String format =
        """
        N: int 2..100, M: int 2..100
        map: grid N x M of [10]
        require path in map from (1, 1) to (N, M) through '1'
        """;
    var outcome = stress(format, MAZE.formatted(0), MAZE.formatted(-1));
    assertThat(outcome.exitCode()).as("%s", outcome).isZero();
  }

  @Test
  void stateThatIsKeptBetweenCasesIsFoundWhenTheFormatRepeatsUntilASentinel() {
    String format = "repeat until \"0\"\n  N: int 2..125\n  cave: grid N x N of int 0..9\n";
    var outcome = stress(format, SUMS.formatted("sum = 0;"), SUMS.formatted(""));
    assertThat(outcome.exitCode()).as("%s", outcome).isEqualTo(1);
    assertThat(outcome.out().replaceAll("\\s+", " ")).contains("WA", "2 0 0 0 1 2 0 0 0 0 0");
  }

  private GauntletCli.Outcome stress(String format, String reference, String solution) {
    GauntletCli gauntlet = GauntletCli.in(folder);
    gauntlet.write("format.txt", format);
    gauntlet.write("Right.java", reference);
    gauntlet.write("Mine.java", solution);
    return gauntlet.run(
        "stress --reference Right.java --format format.txt --seed 1 --cases 100 Mine.java"
            .split(" "));
  }
}

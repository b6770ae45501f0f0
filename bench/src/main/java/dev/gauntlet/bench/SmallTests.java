package dev.gauntlet.bench;

import java.util.Random;

/**
 * The work that most benchmarks share: a BFS solution to boj9328, and small random tests for it.
 */
final class SmallTests {
  private static final String SOLUTION = "solutions/boj9328/accepted/ParkedDoors.java";
  private static final String CELLS = "......***$aAbBcC";

  private SmallTests() {}

  /** A right solution in a class Main, whose compiled code differs for each number. */
  static String solution(Bench bench, int number) {
    String text = bench.read(SOLUTION).replace("ParkedDoors", "Main");
    int end = text.lastIndexOf('}');
    return text.substring(0, end) + "  static int own() { return " + number + "; }\n}\n";
  }

  /** Writes a problem of stored tests, answered by running the solution outside Gauntlet. */
  static void write(Bench bench, String problem, int tests) {
    Random random = new Random(1);
    bench.write(problem + "/problem.yaml", "name: Keys\n");
    for (int test = 0; test < tests; test++) {
      int side = 5 + random.nextInt(16);
      StringBuilder input = new StringBuilder("1\n" + side + " " + side + "\n");
      for (int cell = 1; cell <= side * side; cell++) {
        input
            .append(CELLS.charAt(random.nextInt(CELLS.length())))
            .append(cell % side == 0 ? "\n" : "");
      }
      bench.write(problem + "/data/" + test + ".in", input + "0\n");
    }
    bench.write("plain/Main.java", solution(bench, 0));
    bench.shell(
        "$JAVAC plain/Main.java; for t in "
            + problem
            + "/data/*.in; do $JAVA -cp plain Main <$t >${t%in}ans; done");
  }

  /** The loop's step for one compiled folder and one test, which a script gives as $d and $t. */
  static final String STEP = "$JAVA -cp $d Main <$t | cmp -s - ${t%in}ans";
}

package dev.gauntlet.suite;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A partial score from a testlib checker or interactor. The exit code alone cannot show one: {@code
 * _pc(n)} exits with n, so {@code _pc(0)} looks like an accepted output.
 *
 * @param points the number as the program printed it
 * @param defaultMax full marks, unless the problem declares them
 */
record TestlibScore(String points, double defaultMax) {
  private static final int POINTS_EXIT_CODE = 7;

  /** Older versions, and builds for TestSys, add this to the exit code of {@code _pc}. */
  private static final int PC_EXIT_CODE_OFFSET = 50;

  /** Only the first status line counts, because the message after it may quote the solution. */
  private static final Pattern STATUS =
      Pattern.compile("(?m)^(?:points (\\S+)|partially correct \\((\\d{1,9})\\)|ok |wrong |FAIL )");

  static Optional<TestlibScore> parse(int exitCode, String errors) {
    Matcher status = STATUS.matcher(errors);
    if (!status.find()) {
      return Optional.empty();
    }
    if (status.group(1) != null && exitCode == POINTS_EXIT_CODE) {
      return Optional.of(new TestlibScore(status.group(1), 1));
    }
    if (status.group(2) != null) {
      int offset = Math.floorMod(exitCode - Integer.parseInt(status.group(2)), 256);
      if (offset == 0 || offset == PC_EXIT_CODE_OFFSET) {
        return Optional.of(new TestlibScore(status.group(2), 100));
      }
    }
    return Optional.empty();
  }

  boolean isZero() {
    return points.matches("0+(\\.0*)?");
  }
}

package dev.gauntlet.testing;

import static org.junit.jupiter.api.Assumptions.abort;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * Skips a test that needs something this machine lacks, and prints what that is. Only a JDK, Maven
 * and {@code cc} may be taken for granted. If {@code GAUNTLET_REQUIRE_ALL_TESTS} is {@code true},
 * the test fails instead.
 */
public final class Prerequisites {
  private static final Set<String> PRINTED_REASONS = ConcurrentHashMap.newKeySet();

  private Prerequisites() {}

  /** Skips the test unless the condition holds. The reason says what is missing. */
  public static void that(boolean condition, String reason) {
    if (condition) {
      return;
    }
    if ("true".equals(System.getenv("GAUNTLET_REQUIRE_ALL_TESTS"))) {
      throw new AssertionError("GAUNTLET_REQUIRE_ALL_TESTS forbids skipping: " + reason);
    }
    if (PRINTED_REASONS.add(reason)) {
      System.err.println("Skipping some tests: " + reason);
    }
    abort(reason);
  }

  /** Skips the test unless all these programs are on the PATH. See also {@link RequiresTools}. */
  public static void requireTools(String... programs) {
    for (String program : programs) {
      that(isOnPath(program), program + " is not installed");
    }
  }

  private static boolean isOnPath(String program) {
    return Stream.of(System.getenv("PATH").split(":"))
        .anyMatch(folder -> Files.isExecutable(Path.of(folder, program)));
  }
}

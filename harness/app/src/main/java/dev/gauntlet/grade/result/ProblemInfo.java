package dev.gauntlet.grade.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.gauntlet.problem.LibraryOrigin;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A problem's limits and tests at the time when the class was graded. */
public record ProblemInfo(
    String id,
    String name,
    long timeLimitMs,
    long memoryLimitKb,
    double maxScore,
    List<TestInfo> tests,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable LibraryInfo library) {

  public ProblemInfo {
    tests = List.copyOf(tests);
  }

  /** The library that the problem came from. Only a git library has a commit. */
  public record LibraryInfo(
      String name, String source, @Nullable String commit, List<String> excluded) {
    public static LibraryInfo of(LibraryOrigin origin) {
      return new LibraryInfo(
          origin.name(), origin.source(), origin.commit().orElse(null), origin.excluded());
    }
  }

  /** A test and the SHA-256 of its two files. */
  public record TestInfo(String name, String group, String inputHash, String answerHash) {}
}

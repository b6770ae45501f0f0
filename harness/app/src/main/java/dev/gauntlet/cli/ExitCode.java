package dev.gauntlet.cli;

import dev.gauntlet.report.Severity;
import dev.gauntlet.verdict.Verdict;

/** The exit codes of all commands. If several apply, the highest is used. */
final class ExitCode {
  static final int OK = 0;
  static final int FAILED = 1;
  static final int BAD_INPUT = 2;
  static final int JUDGE_ERROR = 3;

  private ExitCode() {}

  static int of(Severity severity) {
    return switch (severity) {
      case SKIPPED, WARNING -> OK;
      case ERROR -> FAILED;
      case BROKEN -> BAD_INPUT;
      case JUDGE_ERROR -> JUDGE_ERROR;
    };
  }

  static int of(Verdict verdict) {
    return switch (verdict) {
      case AC -> OK;
      case JE -> JUDGE_ERROR;
      default -> FAILED;
    };
  }
}

package dev.gauntlet.cli;

import dev.gauntlet.verdict.Verdict;

/** The contract's exit codes. Where several apply, the highest is given. */
final class ExitCode {
  static final int OK = 0;
  static final int FAILED = 1;
  static final int BAD_INPUT = 2;
  static final int JUDGE_ERROR = 3;

  private ExitCode() {}

  static int of(Verdict verdict) {
    return switch (verdict) {
      case AC -> OK;
      case JE -> JUDGE_ERROR;
      default -> FAILED;
    };
  }
}

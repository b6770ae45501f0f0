package dev.gauntlet.grade.result;

import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** Scores have two decimals at most, and read the same in every file. */
public final class Points {
  private Points() {}

  public static double round(double score) {
    return decimal(score).doubleValue();
  }

  /** Empty for no score. */
  public static String text(@Nullable Double score) {
    return score == null ? "" : decimal(score).stripTrailingZeros().toPlainString();
  }

  private static BigDecimal decimal(double score) {
    return BigDecimal.valueOf(score).setScale(2, RoundingMode.HALF_UP);
  }
}

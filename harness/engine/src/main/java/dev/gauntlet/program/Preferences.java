package dev.gauntlet.program;

import java.util.List;
import java.util.function.Predicate;

/** Choosing among entry points by what people mean by them. */
final class Preferences {
  private Preferences() {}

  /** Applies each preference that leaves something. More than one left is a real doubt. */
  static <T> List<T> narrow(List<T> all, List<Predicate<T>> preferences) {
    List<T> left = all;
    for (Predicate<T> preference : preferences) {
      List<T> preferred = left.stream().filter(preference).toList();
      left = preferred.isEmpty() ? left : preferred;
    }
    return left;
  }
}

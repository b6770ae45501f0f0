package dev.gauntlet.grade.gradebook;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One row of a roster.
 *
 * @param aliases the other things that the student goes by: a login, a student number, an email
 * @param late what the roster says about lateness, which outranks the download; null for nothing
 */
public record Student(String id, String name, List<String> aliases, @Nullable Boolean late) {
  public Student {
    aliases = List.copyOf(aliases);
  }
}

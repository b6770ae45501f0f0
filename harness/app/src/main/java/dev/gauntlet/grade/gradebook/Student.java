package dev.gauntlet.grade.gradebook;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One student on a roster.
 *
 * @param aliases the student's other ids, such as a login, a student number or an email
 * @param late whether the roster says that the student is late, or null if it says nothing. This
 *     overrides what the download says.
 */
public record Student(String id, String name, List<String> aliases, @Nullable Boolean late) {
  public Student {
    aliases = List.copyOf(aliases);
  }
}

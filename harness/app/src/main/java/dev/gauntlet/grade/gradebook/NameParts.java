package dev.gauntlet.grade.gradebook;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Finds a student's id or name inside the name of a file or folder, such as {@code 20231234_Kim} or
 * GitHub Classroom's {@code hw1-octocat}.
 */
final class NameParts {
  private static final Pattern WORD = Pattern.compile("\\d+|[\\p{L}\\p{M}]+");
  private static final int MAX_WORDS = 24;

  /** A shorter number is more likely to count assignments or teams than to be a student's id. */
  private static final int MIN_ID_DIGITS = 4;

  private final StudentIndex index;
  private final Map<String, Integer> namesWithMention = new HashMap<>();
  private final int nameCount;

  /**
   * Some consecutive words of a name.
   *
   * @param separate whether neither a letter nor a digit touches it
   */
  private record Part(String text, boolean separate) {}

  /** The students whom a part of a name identifies, by an id and by their own name. */
  private record Mention(String text, List<Student> byId, List<Student> byName) {}

  NameParts(StudentIndex index, List<String> allNames) {
    this.index = index;
    nameCount = allNames.size();
    for (String name : allNames) {
      mentions(name).stream()
          .map(Mention::text)
          .distinct()
          .forEach(text -> namesWithMention.merge(text, 1, Integer::sum));
    }
  }

  /** Returns the students whom a name mentions. More than one means that it is ambiguous. */
  List<Student> studentsIn(String name) {
    Set<Student> students = new LinkedHashSet<>();
    Set<Student> named = new LinkedHashSet<>();
    for (Mention mention : mentions(name)) {
      // What most names share is the assignment's name, even if a student has it as a login.
      int count = namesWithMention.getOrDefault(mention.text(), 0);
      if (count <= 1 || count * 2 <= nameCount) {
        students.addAll(mention.byId());
        named.addAll(mention.byName());
      }
    }
    // One student's id beside another's name may be a typing error, so both are candidates.
    if (Collections.disjoint(students, named)) {
      students.addAll(named);
    }
    return List.copyOf(students);
  }

  /** Only the longest count: in {@code hw1-mary-jane}, the login "mary-jane" hides "jane". */
  private List<Mention> mentions(String name) {
    List<Mention> all =
        parts(name).stream()
            .map(part -> new Mention(part.text(), withId(part, name), index.named(part.text())))
            .filter(mention -> !mention.byId().isEmpty() || !mention.byName().isEmpty())
            .toList();
    return all.stream().filter(one -> all.stream().noneMatch(other -> hides(other, one))).toList();
  }

  private static boolean hides(Mention longer, Mention shorter) {
    return longer.text().length() > shorter.text().length()
        && longer.text().contains(shorter.text());
  }

  private List<Student> withId(Part part, String name) {
    List<Student> students = index.withIdOrAlias(part.text());
    boolean isNumber = part.text().chars().allMatch(Character::isDigit);
    if (isNumber && part.text().length() >= MIN_ID_DIGITS) {
      return students;
    }
    List<String> words = StudentIndex.words(name);
    return students.stream()
        .filter(student -> part.separate())
        .filter(s -> !isNumber || !Collections.disjoint(words, StudentIndex.words(s.name())))
        .toList();
  }

  private static List<Part> parts(String name) {
    List<MatchResult> words = WORD.matcher(name).results().limit(MAX_WORDS).toList();
    List<Part> parts = new ArrayList<>();
    for (int first = 0; first < words.size(); first++) {
      for (int last = first; last < words.size(); last++) {
        int start = words.get(first).start();
        int end = words.get(last).end();
        boolean separate =
            (first == 0 || words.get(first - 1).end() < start)
                && (last + 1 == words.size() || words.get(last + 1).start() > end);
        parts.add(new Part(name.substring(start, end), separate));
      }
    }
    return parts;
  }
}

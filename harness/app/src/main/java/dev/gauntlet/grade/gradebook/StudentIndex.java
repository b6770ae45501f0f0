package dev.gauntlet.grade.gradebook;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Looks up the students of a roster by id, alias, name or group, however these are spelled. */
final class StudentIndex {
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}\\p{N}]+");

  private final Map<String, List<Student>> byId = new HashMap<>();
  private final Map<String, List<Student>> byLooseId = new HashMap<>();
  private final Map<String, List<Student>> byAlias = new HashMap<>();
  private final Map<String, List<Student>> byName = new HashMap<>();
  private final Map<String, List<Student>> byGroup = new HashMap<>();

  StudentIndex(List<Student> students) {
    for (Student student : students) {
      add(byId, Stream.of(student.id()), student);
      add(byLooseId, Stream.of(loose(student.id())), student);
      add(byAlias, student.aliases().stream().map(StudentIndex::loose), student);
      add(byName, nameKeys(student.name()).stream(), student);
      add(byGroup, student.groups().stream().map(StudentIndex::groupKey), student);
    }
  }

  List<Student> withExactId(String id) {
    return byId.getOrDefault(id, List.of());
  }

  List<Student> withIdOrAlias(String id) {
    List<Student> withAlias = byAlias.getOrDefault(loose(id), List.of());
    return byId.getOrDefault(id, byLooseId.getOrDefault(loose(id), withAlias));
  }

  /** Returns those whose name has these words, in any order or joined as Canvas joins them. */
  List<Student> named(String name) {
    return byName.getOrDefault(nameKeys(name).get(0), List.of());
  }

  /** Returns a group's members, or nobody if the name fits two groups, as "1-1" and "11" do. */
  List<Student> inGroup(String name) {
    List<Student> members = byGroup.getOrDefault(groupKey(name), List.of());
    Map<List<String>, List<Student>> bySpelling = new HashMap<>();
    for (Student member : members) {
      member.groups().stream()
          .filter(group -> groupKey(group).equals(groupKey(name)))
          .map(StudentIndex::wordsAndNumbers)
          .distinct()
          .forEach(words -> bySpelling.computeIfAbsent(words, w -> new ArrayList<>()).add(member));
    }
    return bySpelling.size() == 1
        ? members
        : bySpelling.getOrDefault(wordsAndNumbers(name), List.of());
  }

  /** Returns whether two names could be one person's. A missing name could be anyone's. */
  static boolean areSimilar(String one, String other) {
    List<String> words = words(withoutAccents(one));
    List<String> otherWords = words(withoutAccents(other));
    return words.isEmpty()
        || otherWords.isEmpty()
        || !Collections.disjoint(words, otherWords)
        || words.stream().anyMatch(String.join("", otherWords)::startsWith)
        || otherWords.stream().anyMatch(String.join("", words)::startsWith);
  }

  /** Returns whether one name holds every word of the other. A shared family name is not enough. */
  static boolean agree(String one, String other) {
    List<String> words = words(withoutAccents(one));
    List<String> otherWords = words(withoutAccents(other));
    return words.stream().allMatch(String.join("", otherWords)::contains)
        || otherWords.stream().allMatch(String.join("", words)::contains);
  }

  static List<String> words(String text) {
    return WORD.matcher(text.toLowerCase(Locale.ROOT)).results().map(MatchResult::group).toList();
  }

  private static List<String> wordsAndNumbers(String text) {
    return words(text.replaceAll("\\d+", " $0 "));
  }

  private static String withoutAccents(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFD).replaceAll("\\p{M}", "");
  }

  /** Sites drop or replace the spaces and punctuation in a group's name. */
  private static String groupKey(String group) {
    return String.join("", words(group));
  }

  /** Spreadsheets drop leading zeros, and people change letter case. */
  private static String loose(String id) {
    return id.toLowerCase(Locale.ROOT).replaceFirst("^0+(?=\\d+$)", "");
  }

  /** Returns a name's words joined in three orders: sorted, as written, and the last one first. */
  private static List<String> nameKeys(String name) {
    List<String> words = new ArrayList<>(words(name));
    String sorted = words.stream().sorted().collect(Collectors.joining());
    String written = String.join("", words);
    Collections.rotate(words, 1);
    return List.of(sorted, written, String.join("", words));
  }

  private static void add(Map<String, List<Student>> index, Stream<String> keys, Student student) {
    keys.distinct()
        .filter(key -> !key.isEmpty())
        .forEach(key -> index.computeIfAbsent(key, k -> new ArrayList<>()).add(student));
  }
}

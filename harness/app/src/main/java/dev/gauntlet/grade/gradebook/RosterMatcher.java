package dev.gauntlet.grade.gradebook;

import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.grade.site.Sender;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Decides which student on the roster sent each submission. It is a pure function. */
public final class RosterMatcher {
  private static final int MAX_IDS_LISTED = 10;

  private final Map<String, List<Student>> byId = new HashMap<>();
  private final Map<String, List<Student>> byLooseId = new HashMap<>();
  private final Map<String, List<Student>> byAlias = new HashMap<>();
  private final Map<String, List<Student>> byName = new HashMap<>();

  /** The student of each sender who has one, and a warning about each of the others. */
  public record Matches(Map<Sender, Student> students, List<String> warnings) {}

  public RosterMatcher(List<Student> students) {
    for (Student student : students) {
      index(byId, Stream.of(student.id()), student);
      index(byLooseId, Stream.of(loose(student.id())), student);
      index(byAlias, student.aliases().stream().map(RosterMatcher::loose), student);
      index(byName, nameKeys(student.name()).stream(), student);
    }
  }

  /**
   * Matches by id, then by an alias or email, then by name.
   *
   * @param sameIds whether the roster and the download come from one site, so that only ids count
   */
  public Matches match(List<Sender> senders, boolean sameIds) {
    List<String> warnings = new ArrayList<>();
    Map<Student, List<Sender>> candidates = new LinkedHashMap<>();
    List<Sender> unknown = new ArrayList<>();
    List<Sender> byNameOnly = new ArrayList<>();
    for (Sender sender : senders) {
      List<Student> found = sameIds ? byId.getOrDefault(sender.id(), List.of()) : withId(sender);
      if (found.isEmpty() && !sameIds) {
        String name = sender.name().isEmpty() ? sender.id() : sender.name();
        found = byName.getOrDefault(nameKeys(name).get(0), List.of());
        byNameOnly.add(sender);
      }
      if (found.size() == 1) {
        candidates.computeIfAbsent(found.get(0), student -> new ArrayList<>()).add(sender);
      } else if (found.isEmpty()) {
        unknown.add(sender);
      } else {
        warnings.add(
            "the submission %s could be from %s on the roster, so it is given to neither"
                .formatted(
                    sender.id(),
                    found.stream().map(Student::id).collect(Collectors.joining(" or "))));
      }
    }
    Map<Sender, Student> students = new HashMap<>();
    candidates.forEach(
        (student, fitting) -> {
          if (fitting.size() > 1) {
            warnings.add(
                "the submissions %s all fit %s on the roster; only one with exactly that id counts"
                    .formatted(ids(fitting), student.id()));
            fitting.removeIf(sender -> !sender.id().equals(student.id()));
          }
          fitting.forEach(sender -> students.put(sender, student));
        });
    if (!unknown.isEmpty()) {
      warnings.add("graded, but not on the roster: " + ids(unknown));
    }
    byNameOnly.retainAll(students.keySet());
    if (!byNameOnly.isEmpty()) {
      warnings.add("found on the roster by name only: " + ids(byNameOnly));
    }
    return new Matches(students, warnings);
  }

  private List<Student> withId(Sender sender) {
    return Stream.of(
            byId.get(sender.id()),
            byLooseId.get(loose(sender.id())),
            byAlias.get(loose(sender.id())),
            byAlias.get(loose(sender.email())))
        .filter(found -> found != null)
        .findFirst()
        .orElse(List.of());
  }

  private static void index(
      Map<String, List<Student>> index, Stream<String> keys, Student student) {
    keys.distinct()
        .filter(key -> !key.isEmpty())
        .forEach(key -> index.computeIfAbsent(key, k -> new ArrayList<>()).add(student));
  }

  /** Spreadsheets drop leading zeros, and people change letter case. */
  private static String loose(String id) {
    return id.toLowerCase(Locale.ROOT).replaceFirst("^0+(?=\\d+$)", "");
  }

  /** Returns a name's words joined in three orders: sorted, as written, and the last one first. */
  private static List<String> nameKeys(String name) {
    List<String> words = Arrays.asList(name.toLowerCase(Locale.ROOT).split("[^\\p{L}\\p{N}]+"));
    String sorted = words.stream().sorted().collect(Collectors.joining());
    String written = String.join("", words);
    Collections.rotate(words, 1);
    return List.of(sorted, written, String.join("", words));
  }

  private static String ids(List<Sender> senders) {
    return SafeText.list(senders.stream().map(Sender::id).toList(), MAX_IDS_LISTED);
  }
}

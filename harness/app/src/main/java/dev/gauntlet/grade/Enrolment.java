package dev.gauntlet.grade;

import dev.gauntlet.grade.gradebook.Roster;
import dev.gauntlet.grade.gradebook.Student;
import dev.gauntlet.grade.intake.Download;
import dev.gauntlet.grade.intake.Site;
import dev.gauntlet.grade.intake.Submission;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Joins the download to the roster, so that nobody on either is lost and no score is misfiled. */
final class Enrolment {
  /** Numeric ids in the order of their numbers, then the others by their text. */
  private static final Comparator<Entrant> BY_ID =
      Comparator.comparingInt(
              (Entrant e) ->
                  e.id().chars().allMatch(Character::isDigit) ? e.id().length() : Integer.MAX_VALUE)
          .thenComparing(Entrant::id, String.CASE_INSENSITIVE_ORDER)
          .thenComparing(Entrant::id);

  private final List<Entrant> entrants = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();

  Enrolment(Download download, Optional<Roster> roster, LatePolicy late) {
    warnings.addAll(download.warnings());
    Map<Submission, Student> owners = roster.map(r -> match(download, r)).orElse(Map.of());
    for (Submission sent : download.submissions()) {
      Optional<Student> enrolled = Optional.ofNullable(owners.get(sent));
      List<String> notes = new ArrayList<>();
      if (roster.isPresent() && enrolled.isEmpty()) {
        notes.add("not found on the roster");
      }
      if (sent.attempts() > 1) {
        notes.add("the latest of " + sent.attempts() + " attempts");
      }
      String name = enrolled.map(Student::name).filter(n -> !n.isEmpty()).orElse(sent.name());
      long days =
          late.daysLate(sent.time(), sent.markedLate(), enrolled.map(Student::late).orElse(null));
      entrants.add(new Entrant(sent.id(), name, Optional.of(sent), enrolled, days, notes));
    }
    Set<Student> present = new HashSet<>(owners.values());
    for (Student student : roster.map(Roster::students).orElse(List.of())) {
      if (!present.contains(student)) {
        entrants.add(
            new Entrant(
                student.id(),
                student.name(),
                Optional.empty(),
                Optional.of(student),
                0,
                List.of()));
      }
    }
    entrants.sort(BY_ID);
    warnOfIdleFlags(download, late);
  }

  List<Entrant> entrants() {
    return entrants;
  }

  List<String> warnings() {
    return warnings;
  }

  private Map<Submission, Student> match(Download download, Roster roster) {
    // When both come from one site, its ids are the whole truth.
    boolean sameSite =
        (download.site() == Site.CANVAS && roster.isCanvas())
            || (download.site() == Site.MOODLE && roster.isMoodle());
    Map<Student, List<Submission>> claims = new LinkedHashMap<>();
    List<Submission> strangers = new ArrayList<>();
    List<Submission> byName = new ArrayList<>();
    for (Submission sent : download.submissions()) {
      List<Student> found = roster.withId(sent.id(), sent.email());
      if (sameSite) {
        found = found.stream().filter(student -> student.id().equals(sent.id())).toList();
      } else if (found.isEmpty()) {
        found = roster.named(sent.name().isEmpty() ? sent.id() : sent.name());
        if (found.size() == 1) {
          byName.add(sent);
        }
      }
      if (found.size() == 1) {
        claims.computeIfAbsent(found.get(0), student -> new ArrayList<>()).add(sent);
      } else if (found.isEmpty()) {
        strangers.add(sent);
      } else {
        String ids = found.stream().map(Student::id).collect(Collectors.joining(" or "));
        warnings.add(
            "the submission "
                + sent.id()
                + " could be from "
                + ids
                + " on the roster, so it is given to neither");
      }
    }
    Map<Submission, Student> owners = new HashMap<>();
    claims.forEach((student, sent) -> settle(student, sent).ifPresent(s -> owners.put(s, student)));
    if (!strangers.isEmpty()) {
      warnings.add("graded, but not on the roster: " + ids(strangers));
    }
    byName.retainAll(owners.keySet());
    if (!byName.isEmpty()) {
      warnings.add("found on the roster by name only: " + ids(byName));
    }
    return owners;
  }

  private Optional<Submission> settle(Student student, List<Submission> sent) {
    if (sent.size() == 1) {
      return Optional.of(sent.get(0));
    }
    warnings.add(
        "the submissions %s all fit %s on the roster; only one with exactly that id counts as theirs"
            .formatted(ids(sent), student.id()));
    return sent.stream().filter(s -> s.id().equals(student.id())).findFirst();
  }

  private void warnOfIdleFlags(Download download, LatePolicy late) {
    boolean timed = download.submissions().stream().anyMatch(s -> s.time().isPresent());
    boolean ruled = entrants.stream().anyMatch(e -> e.enrolled().map(Student::late).isPresent());
    if (late.due() != null && !timed) {
      warnings.add("--due has no effect, because this download holds no times");
    } else if (late.percent() > 0
        && late.due() == null
        && download.site() != Site.CANVAS
        && !ruled) {
      warnings.add(
          "--late-penalty has no effect, because nothing says who is late: give "
              + (timed ? "--due" : "a roster with a column 'late'"));
    }
    if (download.site() == Site.GRADESCOPE && late.isInUtcByDefault()) {
      warnings.add(
          "--due is taken to be in UTC, this machine's zone. If the course is in another, add its"
              + " offset, as in 2026-03-01T23:59-08:00");
    }
    if (late.perDay() && !timed) {
      warnings.add("this download holds no times, so whoever is late loses one day's penalty");
    }
  }

  private static String ids(List<Submission> submissions) {
    String some =
        submissions.stream().limit(10).map(Submission::id).collect(Collectors.joining(", "));
    return submissions.size() > 10 ? some + " and " + (submissions.size() - 10) + " more" : some;
  }
}

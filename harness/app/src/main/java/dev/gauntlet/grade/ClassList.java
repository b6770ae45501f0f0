package dev.gauntlet.grade;

import dev.gauntlet.grade.gradebook.Roster;
import dev.gauntlet.grade.gradebook.RosterMatcher;
import dev.gauntlet.grade.gradebook.Student;
import dev.gauntlet.grade.intake.Download;
import dev.gauntlet.grade.intake.Submission;
import dev.gauntlet.grade.late.AutograderMetadata;
import dev.gauntlet.grade.late.LatePolicy;
import dev.gauntlet.grade.site.CourseSite.Lateness;
import dev.gauntlet.grade.site.Sender;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Everyone who gets a grade: each student who is in the download, on the roster, or both. */
final class ClassList {
  /** Numeric ids come first, in numeric order. The others follow in alphabetical order. */
  private static final Comparator<Participant> BY_ID =
      Comparator.comparingInt(
              (Participant e) ->
                  e.id().chars().allMatch(Character::isDigit) ? e.id().length() : Integer.MAX_VALUE)
          .thenComparing(Participant::id, String.CASE_INSENSITIVE_ORDER)
          .thenComparing(Participant::id);

  private final List<Participant> participants = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();

  ClassList(Download download, Optional<Roster> roster, LatePolicy late) {
    warnings.addAll(download.warnings());
    Map<Sender, Student> owners = roster.map(r -> match(download, r)).orElse(Map.of());
    for (Submission submission : download.submissions()) {
      Optional<Student> enrolled = Optional.ofNullable(owners.get(submission.sender()));
      List<String> notes = new ArrayList<>();
      if (roster.isPresent() && enrolled.isEmpty()) {
        notes.add("not found on the roster");
      }
      if (submission.attempts() > 1) {
        notes.add("the latest of " + submission.attempts() + " attempts");
      }
      String name =
          enrolled.map(Student::name).filter(n -> !n.isEmpty()).orElse(submission.sender().name());
      long days =
          late.daysLate(
              submission.time(), submission.markedLate(), enrolled.map(Student::late).orElse(null));
      participants.add(
          new Participant(submission.id(), name, Optional.of(submission), enrolled, days, notes));
    }
    Set<Student> present = new HashSet<>(owners.values());
    for (Student student : roster.map(Roster::students).orElse(List.of())) {
      if (!present.contains(student)) {
        participants.add(
            new Participant(
                student.id(),
                student.name(),
                Optional.empty(),
                Optional.of(student),
                0,
                List.of()));
      }
    }
    participants.sort(BY_ID);
    warnAboutLateFlags(download, late);
  }

  List<Participant> participants() {
    return participants;
  }

  List<String> warnings() {
    return warnings;
  }

  private Map<Sender, Student> match(Download download, Roster roster) {
    List<Sender> senders = download.submissions().stream().map(Submission::sender).toList();
    var matches =
        new RosterMatcher(roster.students()).match(senders, roster.hasIdsOf(download.site()));
    warnings.addAll(matches.warnings());
    return matches.students();
  }

  private void warnAboutLateFlags(Download download, LatePolicy late) {
    boolean hasTimes = download.submissions().stream().anyMatch(s -> s.time().isPresent());
    boolean rosterSays =
        participants.stream().anyMatch(e -> e.enrolled().map(Student::late).isPresent());
    if (download.isOneStudent() && late.isSet() && !hasTimes) {
      warnings.add(
          "the submission counts as on time, because there is no %s beside its folder"
              .formatted(AutograderMetadata.FILE_NAME));
      return;
    }
    if (late.due() != null && !hasTimes) {
      warnings.add("--due has no effect, because this download holds no times");
    } else if (late.percent() > 0
        && late.due() == null
        && download.site().lateness() != Lateness.LATE_MARK
        && !rosterSays) {
      warnings.add(
          "--late-penalty has no effect, because nothing says who is late: give "
              + (hasTimes ? "--due" : "a roster with a column 'late'"));
    }
    boolean convertsTimes =
        download.isOneStudent() || download.site().lateness() == Lateness.TIME_WITH_OFFSET;
    if (convertsTimes && late.isInUtcByDefault()) {
      warnings.add(
          "--due is taken to be in UTC, this machine's zone. If the course is in another, add its"
              + " offset, as in 2026-03-01T23:59-08:00");
    }
    if (late.perDay() && !hasTimes) {
      warnings.add("this download holds no times, so whoever is late loses one day's penalty");
    }
  }
}

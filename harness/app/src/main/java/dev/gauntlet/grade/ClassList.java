package dev.gauntlet.grade;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.gauntlet.grade.gradebook.Roster;
import dev.gauntlet.grade.gradebook.RosterMatcher;
import dev.gauntlet.grade.gradebook.RosterMatcher.Credit;
import dev.gauntlet.grade.gradebook.RosterMatcher.Evidence;
import dev.gauntlet.grade.gradebook.Student;
import dev.gauntlet.grade.intake.Download;
import dev.gauntlet.grade.intake.Submission;
import dev.gauntlet.grade.late.AutograderMetadata;
import dev.gauntlet.grade.late.LatePolicy;
import dev.gauntlet.grade.site.CourseSite.Lateness;
import dev.gauntlet.grade.site.Sender;
import java.util.ArrayList;
import java.util.Comparator;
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
  private final Set<String> rosterIds;

  ClassList(Download download, Optional<Roster> roster, LatePolicy late) {
    warnings.addAll(download.warnings());
    List<Student> students = roster.map(Roster::students).orElse(List.of());
    rosterIds = students.stream().map(Student::id).collect(toSet());
    List<Credit> credits = roster.map(r -> match(download, r)).orElse(List.of());
    Map<Sender, List<Credit>> bySender = credits.stream().collect(groupingBy(Credit::sender));
    for (Submission submission : download.submissions()) {
      List<Credit> own = bySender.getOrDefault(submission.sender(), List.of());
      own.forEach(credit -> add(submission, Optional.of(credit), late));
      if (own.isEmpty()) {
        add(submission, Optional.empty(), late);
      }
    }
    Set<Student> present = credits.stream().map(Credit::student).collect(toSet());
    for (Student student : students) {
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

  private List<Credit> match(Download download, Roster roster) {
    List<Sender> senders = download.submissions().stream().map(Submission::sender).toList();
    var matches = RosterMatcher.match(senders, roster.students(), roster.hasIdsOf(download.site()));
    warnings.addAll(matches.warnings());
    return matches.credits();
  }

  private void add(Submission submission, Optional<Credit> credit, LatePolicy late) {
    Sender sender = submission.sender();
    Optional<Student> student = credit.map(Credit::student);
    List<String> notes = new ArrayList<>();
    if (credit.isEmpty() && !rosterIds.isEmpty()) {
      notes.add("not found on the roster");
    } else if (credit.isPresent() && credit.get().evidence() == Evidence.GROUP) {
      notes.add("sent by the group " + sender.label());
    }
    if (submission.attempts() > 1) {
      notes.add("the latest of " + submission.attempts() + " attempts");
    }
    Optional<Boolean> rosterSaysLate = student.map(Student::late);
    long days =
        late.daysLate(submission.time(), submission.markedLate(), rosterSaysLate.orElse(null));
    if (rosterSaysLate.orElse(true)) {
      days = Math.max(days, student.map(Student::daysLate).orElse(0L));
    }
    String name = student.map(Student::name).filter(n -> !n.isEmpty()).orElse(sender.name());
    participants.add(
        new Participant(id(sender, credit), name, Optional.of(submission), student, days, notes));
  }

  /** Returns the download's id, unless it is no student's id or is another student's. */
  private String id(Sender sender, Optional<Credit> credit) {
    boolean taken = rosterIds.contains(sender.id());
    if (credit.isEmpty()) {
      return taken ? sender.label() + "_" + sender.id() : sender.id();
    }
    Evidence evidence = credit.get().evidence();
    return taken || evidence == Evidence.GROUP || evidence == Evidence.PART_OF_NAME
        ? credit.get().student().id()
        : sender.id();
  }

  private void warnAboutLateFlags(Download download, LatePolicy late) {
    boolean hasTimes = download.submissions().stream().anyMatch(s -> s.time().isPresent());
    List<Student> students = participants.stream().flatMap(p -> p.enrolled().stream()).toList();
    boolean hasDays = students.stream().anyMatch(student -> student.daysLate() > 0);
    boolean rosterSays = hasDays || students.stream().anyMatch(student -> student.late() != null);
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
    if (late.perDay() && !hasTimes && !hasDays) {
      warnings.add("this download holds no times, so whoever is late loses one day's penalty");
    }
  }
}

package dev.gauntlet.grade;

import dev.gauntlet.Gauntlet;
import dev.gauntlet.grade.intake.Download;
import dev.gauntlet.grade.output.FileNames;
import dev.gauntlet.grade.output.OutputFolder;
import dev.gauntlet.grade.result.ClassResults;
import dev.gauntlet.grade.result.Grade;
import dev.gauntlet.grade.result.Host;
import dev.gauntlet.grade.result.StudentGrades;
import dev.gauntlet.grade.work.Task;
import dev.gauntlet.grade.work.Workers;
import dev.gauntlet.status.Progress;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** One run of {@code grade}, from the download to the last counterexample. */
public final class Grading {
  private final Assignment assignment;
  private final Sources sources;
  private final ScoreHistory history;
  private final Dispatcher dispatcher;
  private final Counterexamples counterexamples;
  private final Publisher publisher;
  private final Gauntlet gauntlet;
  private final Progress progress;

  public Grading(
      Assignment assignment, Gauntlet gauntlet, Host host, OutputFolder folder, Progress progress) {
    this.assignment = assignment;
    this.progress = progress;
    this.gauntlet = gauntlet;
    Journal journal = new Journal(folder);
    sources = new Sources(assignment);
    history = new ScoreHistory(journal);
    dispatcher = new Dispatcher(journal, sources, host, gauntlet);
    counterexamples =
        new Counterexamples(gauntlet, journal, sources, dispatcher, assignment.shrinkTime());
    publisher = new Publisher(assignment, folder, sources, counterexamples, gauntlet);
  }

  /** Does what a new JVM would be slow at later, and changes nothing. */
  public static void warmUp() {
    Journal.reader(Judged.class);
  }

  /**
   * Grades the class.
   *
   * @param workers asked at most once, and only if something has to be judged
   * @param announce told as soon as the grades and the report are written, before any shrinking
   */
  public Summary run(Download download, Supplier<Workers> workers, Consumer<Summary> announce) {
    ClassList enrolment = new ClassList(download, assignment.roster(), assignment.late());
    List<List<Entry>> byEntrant = new ArrayList<>();
    for (Entrant entrant : enrolment.entrants()) {
      progress.show("Reading submissions", byEntrant.size(), enrolment.entrants().size());
      byEntrant.add(sources.entries(entrant));
    }
    List<Entry> entries = byEntrant.stream().flatMap(List::stream).toList();
    Marker marker = new Marker(dispatcher, assignment.late(), history);
    Map<Entry, Grade> grades = Collections.synchronizedMap(new IdentityHashMap<>());
    gauntlet.forEach(
        entries, entry -> marker.gradeIfComplete(entry).ifPresent(g -> grades.put(entry, g)));
    List<Entry> open = entries.stream().filter(entry -> !grades.containsKey(entry)).toList();
    dispatcher.judge(open, workers, progress);

    progress.show("Writing the results", 0, 0);
    gauntlet.forEach(open, entry -> grades.put(entry, marker.grade(entry)));
    List<Publisher.Row> rows = rows(byEntrant, grades);
    ClassResults results =
        new ClassResults(
            assignment.tasks().stream().map(Task::facts).toList(),
            rows.stream().map(Publisher.Row::student).toList(),
            warnings(enrolment, entries, rows));
    publisher.grades(results, rows);
    publisher.report(results, rows);
    int judged = open.size();
    int reused = (int) entries.stream().filter(Entry::judgeable).count() - judged;
    Summary summary =
        new Summary(download.site(), results, judged, reused, history.moves(results.grades()));
    announce.accept(summary);
    history.save(results.grades());

    counterexamples.find(rows, publisher::student, progress);
    return summary;
  }

  private static List<Publisher.Row> rows(List<List<Entry>> byEntrant, Map<Entry, Grade> marked) {
    FileNames names = new FileNames();
    List<Publisher.Row> rows = new ArrayList<>();
    for (List<Entry> own : byEntrant) {
      Entrant who = own.get(0).entrant();
      var grades = own.stream().map(entry -> Objects.requireNonNull(marked.get(entry))).toList();
      rows.add(
          new Publisher.Row(
              new StudentGrades(who.id(), who.name(), names.of(who.id()), grades), own));
    }
    return rows;
  }

  /** A zero that the instructor could mend must not hide in one note among hundreds. */
  private static List<String> warnings(
      ClassList enrolment, List<Entry> entries, List<Publisher.Row> rows) {
    List<String> warnings = new ArrayList<>();
    var grades = rows.stream().flatMap(row -> row.student().grades().stream());
    Speeds.warning(grades.flatMap(grade -> grade.hosts().stream())).ifPresent(warnings::add);
    warnings.addAll(enrolment.warnings());
    for (Entry entry : entries) {
      entry
          .ambiguities()
          .forEach(
              note -> warnings.add(entry.entrant().id() + ", " + entry.task().id() + ": " + note));
    }
    return warnings;
  }
}

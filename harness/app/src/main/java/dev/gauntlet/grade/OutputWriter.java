package dev.gauntlet.grade;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.Gauntlet;
import dev.gauntlet.cache.Content;
import dev.gauntlet.grade.gradebook.Gradebook;
import dev.gauntlet.grade.gradebook.Student;
import dev.gauntlet.grade.output.GradesCsv;
import dev.gauntlet.grade.output.GradescopeJson;
import dev.gauntlet.grade.output.OutputFolder;
import dev.gauntlet.grade.output.ResultsJson;
import dev.gauntlet.grade.output.SafeFileNames;
import dev.gauntlet.grade.report.HtmlReport;
import dev.gauntlet.grade.report.StudentPage;
import dev.gauntlet.grade.result.ClassResults;
import dev.gauntlet.grade.result.FeedbackLevel;
import dev.gauntlet.grade.result.Grade;
import dev.gauntlet.grade.result.ShrunkTest;
import dev.gauntlet.grade.result.StudentGrades;
import dev.gauntlet.grade.work.AssignedProblem;
import dev.gauntlet.io.TextDecoder;
import dev.gauntlet.suite.TestCase;
import dev.gauntlet.verdict.Scoring;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/** Writes the output folder: first what holds the grades, then a student at a time. */
final class OutputWriter {
  private static final int MAX_DATA_SHOWN = 2000;

  private final Assignment assignment;
  private final OutputFolder folder;
  private final SubmissionSources sources;
  private final CounterexampleFinder counterexamples;
  private final Gauntlet gauntlet;
  private final Map<String, String> problemFolders = new HashMap<>();
  private final Map<TestCase, StudentPage.TestData> data = new ConcurrentHashMap<>();

  /** A student's grades, and the entries behind them in the same order. */
  record Row(StudentGrades student, List<ProblemSubmission> entries) {}

  OutputWriter(
      Assignment assignment,
      OutputFolder folder,
      SubmissionSources sources,
      CounterexampleFinder counterexamples,
      Gauntlet gauntlet) {
    this.gauntlet = gauntlet;
    this.assignment = assignment;
    this.folder = folder;
    this.sources = sources;
    this.counterexamples = counterexamples;
    SafeFileNames names = new SafeFileNames();
    for (AssignedProblem task : assignment.tasks()) {
      problemFolders.put(task.id(), OutputFolder.SOURCES + "/" + names.of(task.id()));
    }
  }

  void grades(ClassResults results, List<Row> rows) {
    folder.stream(OutputFolder.GRADES, out -> GradesCsv.write(results.grades(), out));
    folder.stream(OutputFolder.RESULTS, out -> ResultsJson.write(results, out));
    Optional<Gradebook> book = assignment.gradebook();
    if (book.isPresent()) {
      folder.stream(OutputFolder.GRADEBOOK, out -> out.write(book.get().fill(marks(rows))));
    } else {
      // An older one would hold older scores, and might be uploaded.
      folder.delete(OutputFolder.GRADEBOOK);
    }
  }

  void report(ClassResults results, List<Row> rows) {
    gauntlet.forEach(rows, this::write);
    folder.stream(OutputFolder.INDEX, out -> HtmlReport.writeIndex(results, out));
    List.of(OutputFolder.STUDENTS, OutputFolder.FEEDBACK, OutputFolder.SOURCES)
        .forEach(folder::prune);
  }

  /** Writes a student's files again. Shrinking may ask for the same student from two threads. */
  synchronized void student(Row row) {
    write(row);
  }

  private void write(Row row) {
    StudentGrades student = row.student();
    List<StudentPage.Part> parts = new ArrayList<>();
    Map<String, ShrunkTest> found = new HashMap<>();
    for (int i = 0; i < row.entries().size(); i++) {
      ProblemSubmission entry = row.entries().get(i);
      Grade grade = student.grades().get(i);
      counterexamples.of(entry, grade).ifPresent(small -> found.put(grade.problem(), small));
      Map<String, String> text = copySource(entry, student);
      parts.add(
          new StudentPage.Part(
              entry.task().facts(),
              grade,
              text,
              found.get(grade.problem()),
              data(entry.task(), grade)));
    }
    String page = "/" + student.fileName() + ".html";
    folder.write(
        OutputFolder.STUDENTS + page,
        HtmlReport.student(new StudentPage(student, parts, FeedbackLevel.EVERYTHING, true)));
    folder.write(
        OutputFolder.FEEDBACK + page,
        HtmlReport.student(new StudentPage(student, parts, assignment.feedback(), false)));
    assignment
        .gradescope()
        .ifPresent(
            file ->
                OutputFolder.streamTo(
                    file, out -> GradescopeJson.write(student, found, assignment.feedback(), out)));
  }

  /** Writes the copy for a plagiarism checker, and returns each file's text. */
  private Map<String, String> copySource(ProblemSubmission entry, StudentGrades student) {
    Map<String, String> text = new LinkedHashMap<>();
    sources
        .of(entry)
        .ifPresent(
            s -> s.files().forEach((name, bytes) -> text.put(name, TextDecoder.decode(bytes))));
    String own = problemFolders.get(entry.task().id()) + "/" + student.fileName() + "/";
    SafeFileNames names = new SafeFileNames();
    text.forEach((name, code) -> folder.write(own + names.ofFile(name), code.getBytes(UTF_8)));
    return text;
  }

  private Map<String, StudentPage.TestData> data(AssignedProblem task, Grade grade) {
    Map<String, StudentPage.TestData> shown = new HashMap<>();
    for (int i = 0; i < grade.tests().size(); i++) {
      if (grade.tests().get(i).failed()) {
        TestCase test = task.suite().tests().get(i);
        shown.put(
            test.name(),
            data.computeIfAbsent(
                test, t -> new StudentPage.TestData(start(t.input()), start(t.answer()))));
      }
    }
    return shown;
  }

  private static String start(Content content) {
    String text = new String(content.head(MAX_DATA_SHOWN), UTF_8);
    long more = content.size() - MAX_DATA_SHOWN;
    return more > 0 ? text + "\n... and " + more + " more bytes" : text;
  }

  private Map<Student, Gradebook.Total> marks(List<Row> rows) {
    Map<Student, Gradebook.Total> marks = new HashMap<>();
    for (Row row : rows) {
      StudentGrades student = row.student();
      Optional<Student> enrolled = row.entries().get(0).participant().enrolled();
      if (enrolled.isPresent() && student.total().isPresent()) {
        String comment =
            student.grades().stream().map(this::comment).collect(Collectors.joining("; "));
        marks.put(
            enrolled.get(),
            new Gradebook.Total(student.total().getAsDouble(), student.maxTotal(), comment));
      }
    }
    return marks;
  }

  /** Moodle shows it as HTML, so it holds nothing that a student wrote. */
  private String comment(Grade grade) {
    boolean verdict = assignment.feedback().shows(FeedbackLevel.VERDICTS);
    return "%s %s%s of %s%s"
        .formatted(
            grade.problem(),
            verdict ? grade.verdict() + " " : "",
            Scoring.text(grade.score()),
            Scoring.text(grade.maxScore()),
            grade.late() ? " (late)" : "");
  }
}

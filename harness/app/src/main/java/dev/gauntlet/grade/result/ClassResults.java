package dev.gauntlet.grade.result;

import java.util.List;

/** Everything that one run of {@code grade} found. */
public record ClassResults(
    List<ProblemInfo> problems, List<StudentGrades> students, List<String> warnings) {

  public ClassResults {
    problems = List.copyOf(problems);
    students = List.copyOf(students);
    warnings = List.copyOf(warnings);
  }

  public List<Grade> grades() {
    return students.stream().flatMap(student -> student.grades().stream()).toList();
  }
}

package dev.gauntlet.grade.result;

import java.util.List;

/** The grades of a whole class, with the problems and the warnings of the run. */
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

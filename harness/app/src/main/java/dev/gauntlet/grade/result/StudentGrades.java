package dev.gauntlet.grade.result;

import java.util.List;
import java.util.OptionalDouble;

/**
 * One student's grades, in the order of the problems.
 *
 * @param fileName the id made safe and unique as the name of a file
 */
public record StudentGrades(String id, String name, String fileName, List<Grade> grades) {
  public StudentGrades {
    grades = List.copyOf(grades);
  }

  /** Empty if any score is missing, so that a partial sum is never taken for the total. */
  public OptionalDouble total() {
    double sum = 0;
    for (Grade grade : grades) {
      Double score = grade.score();
      if (score == null) {
        return OptionalDouble.empty();
      }
      sum += score;
    }
    return OptionalDouble.of(sum);
  }

  public double maxTotal() {
    return grades.stream().mapToDouble(Grade::maxScore).sum();
  }

  /** The name, or the id where the name is not known. */
  public String label() {
    return name.isEmpty() ? id : name;
  }
}

package dev.gauntlet.grade;

import dev.gauntlet.grade.result.Grade;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The scores that the last run reported, to tell whose have moved. A JE moves none. */
final class ScoreHistory {
  private static final String NAME = "scores";

  private final Journal journal;
  private final boolean firstRun;
  private final Map<List<String>, Score> last = new LinkedHashMap<>();

  record Score(String id, String name, String problem, double score) {}

  record Scores(List<Score> scores) {}

  ScoreHistory(Journal journal) {
    this.journal = journal;
    Optional<Scores> stored = journal.read(NAME, Scores.class);
    firstRun = stored.isEmpty();
    for (Score score : stored.map(Scores::scores).orElse(List.of())) {
      last.put(List.of(score.id(), score.problem()), score);
    }
  }

  Optional<Double> last(String id, String problem) {
    return Optional.ofNullable(last.get(List.of(id, problem))).map(Score::score);
  }

  /** Includes those who had a score and are now gone. */
  List<GradingSummary.Move> moves(List<Grade> grades) {
    Map<List<String>, Score> gone = new LinkedHashMap<>(last);
    List<GradingSummary.Move> moves = new ArrayList<>();
    for (Grade grade : grades) {
      gone.remove(List.of(grade.id(), grade.problem()));
      Optional<Double> before = last(grade.id(), grade.problem());
      if (!firstRun && !grade.judgeFailed() && !before.equals(Optional.ofNullable(grade.score()))) {
        moves.add(
            new GradingSummary.Move(
                grade.id(), grade.name(), grade.problem(), before.orElse(null), grade.score()));
      }
    }
    gone.values()
        .forEach(
            s ->
                moves.add(new GradingSummary.Move(s.id(), s.name(), s.problem(), s.score(), null)));
    return moves;
  }

  /** Call it once the moves have been shown, so that a kill in between cannot hide them. */
  void save(List<Grade> grades) {
    List<Score> scores = new ArrayList<>();
    for (Grade grade : grades) {
      (grade.judgeFailed() ? last(grade.id(), grade.problem()) : Optional.ofNullable(grade.score()))
          .ifPresent(
              score -> scores.add(new Score(grade.id(), grade.name(), grade.problem(), score)));
    }
    journal.write(NAME, new Scores(scores));
  }
}

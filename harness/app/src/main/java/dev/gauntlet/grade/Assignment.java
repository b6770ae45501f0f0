package dev.gauntlet.grade;

import dev.gauntlet.grade.gradebook.Gradebook;
import dev.gauntlet.grade.gradebook.Roster;
import dev.gauntlet.grade.result.FeedbackLevel;
import dev.gauntlet.grade.work.AssignedProblem;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What the instructor asked for.
 *
 * @param patterns for the files of some problems, by the problem's id
 * @param gradescope where to write Gradescope's results.json
 */
public record Assignment(
    List<AssignedProblem> tasks,
    Map<String, List<String>> patterns,
    Optional<Roster> roster,
    Optional<Gradebook> gradebook,
    LatePolicy late,
    FeedbackLevel feedback,
    Duration shrinkTime,
    Optional<Path> gradescope) {}

package dev.gauntlet.grade;

import dev.gauntlet.grade.gradebook.Gradebook;
import dev.gauntlet.grade.gradebook.Roster;
import dev.gauntlet.grade.result.Disclosure;
import dev.gauntlet.grade.work.Task;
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
    List<Task> tasks,
    Map<String, List<String>> patterns,
    Optional<Roster> roster,
    Optional<Gradebook> gradebook,
    LatePolicy late,
    Disclosure feedback,
    Duration shrinkTime,
    Optional<Path> gradescope) {}

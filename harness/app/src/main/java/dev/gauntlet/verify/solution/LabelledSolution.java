package dev.gauntlet.verify.solution;

import dev.gauntlet.problem.ExampleSolution;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A source file or folder, and the verdicts that are expected of it.
 *
 * @param submission present for an example solution of an ICPC package, whose rules replace the
 *     label's
 */
public record LabelledSolution(Path path, Label label, Optional<ExampleSolution> submission) {
  public LabelledSolution(Path path, Label label) {
    this(path, label, Optional.empty());
  }

  /** Returns a short name, as in "accepted/Keys.java". */
  public String name() {
    return (label.name().isEmpty() ? "" : label.name() + "/") + path.getFileName();
  }
}

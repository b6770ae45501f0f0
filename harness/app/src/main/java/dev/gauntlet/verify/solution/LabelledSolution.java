package dev.gauntlet.verify.solution;

import dev.gauntlet.problem.ExampleSolution;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A source file, or a folder of them, and what is expected of it.
 *
 * @param submission present if it is one of a package's own, whose rules then decide
 */
public record LabelledSolution(Path path, Label label, Optional<ExampleSolution> submission) {
  public LabelledSolution(Path path, Label label) {
    this(path, label, Optional.empty());
  }

  /** Reads like "accepted/Keys.java". */
  public String name() {
    return (label.name().isEmpty() ? "" : label.name() + "/") + path.getFileName();
  }
}

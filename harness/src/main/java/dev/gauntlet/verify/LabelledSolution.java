package dev.gauntlet.verify;

import java.nio.file.Path;

/** A source file, or a folder of them, and what is expected of it. */
public record LabelledSolution(Path path, Label label) {
  /** Reads like "accepted/Keys.java". */
  public String name() {
    return (label.name().isEmpty() ? "" : label.name() + "/") + path.getFileName();
  }
}

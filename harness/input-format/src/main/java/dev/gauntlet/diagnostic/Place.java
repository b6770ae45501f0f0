package dev.gauntlet.diagnostic;

import java.nio.file.Files;
import java.nio.file.Path;

/** A position in a file. Lines and columns count from 1, and 0 means unknown. */
public record Place(String file, int line, int column) {
  public static final Place NOWHERE = new Place("", 0, 0);

  /** A whole file or folder. A path inside the working directory is made relative to it. */
  public static Place of(Path file) {
    Path here = Path.of("").toAbsolutePath();
    boolean below = file.startsWith(here) && !file.equals(here);
    return new Place((below ? here.relativize(file) : file).toString(), 0, 0);
  }

  /**
   * Converts a line of a program's source to a place on disk. The program is a file or a folder.
   */
  public static Place inProgram(Path program, Place inSource) {
    Path file = Files.isDirectory(program) ? program.resolve(inSource.file()) : program;
    return of(file).at(inSource.line(), 0);
  }

  public Place at(int newLine, int newColumn) {
    return new Place(file, newLine, newColumn);
  }

  @Override
  public String toString() {
    return file + (line > 0 ? ":" + line : "") + (line > 0 && column > 0 ? ":" + column : "");
  }
}

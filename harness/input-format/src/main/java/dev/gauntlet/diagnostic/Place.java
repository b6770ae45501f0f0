package dev.gauntlet.diagnostic;

import java.nio.file.Files;
import java.nio.file.Path;

/** Where something is wrong. Lines and columns count from 1; 0 means that it is not known. */
public record Place(String file, int line, int column) {
  public static final Place NOWHERE = new Place("", 0, 0);

  /** The whole of a file or folder, named from the working directory when it lies below it. */
  public static Place of(Path file) {
    Path here = Path.of("").toAbsolutePath();
    boolean below = file.startsWith(here) && !file.equals(here);
    return new Place((below ? here.relativize(file) : file).toString(), 0, 0);
  }

  /** A line of a program's source, on the disk. The program is a file or a folder. */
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

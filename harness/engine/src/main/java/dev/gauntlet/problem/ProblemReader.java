package dev.gauntlet.problem;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.language.Languages;
import java.nio.file.Path;

/** Builds a {@link Problem} from one layout of files on disk. */
public interface ProblemReader {
  /**
   * Returns whether a folder, or a zip, has this layout. It looks only at file names, and never
   * fails.
   */
  boolean recognizes(Path folder);

  /** Whether the layout permits an input with no answer, where no reference can give one. */
  default boolean allowsUnansweredTests() {
    return false;
  }

  /**
   * Reads a folder that this reader recognizes. It compiles and runs nothing.
   *
   * @param folder an absolute, normalized path
   * @throws BadInputException if the problem cannot be judged as it is written
   */
  Problem read(Path folder, Languages languages);
}

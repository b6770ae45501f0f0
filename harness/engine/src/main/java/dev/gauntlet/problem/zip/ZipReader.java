package dev.gauntlet.problem.zip;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.io.Folders;
import dev.gauntlet.language.Languages;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.problem.ProblemReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;

/**
 * Reads a zip that holds a problem in any other layout, at its top or inside folders that hold
 * nothing else. The problem's id is the zip's name.
 *
 * @param holdsProblem whether some other reader recognizes a folder
 * @param loadFolder loads and checks such a folder
 */
public record ZipReader(
    UnpackedZips zips,
    Predicate<Path> holdsProblem,
    BiFunction<Path, Languages, Problem> loadFolder)
    implements ProblemReader {
  public static boolean isZip(Path path) {
    return String.valueOf(path.getFileName()).matches("(?i).+\\.(zip|kpp)")
        && Files.isRegularFile(path);
  }

  @Override
  public boolean recognizes(Path path) {
    return isZip(path);
  }

  /** The layout inside has decided this already. */
  @Override
  public boolean allowsUnansweredTests() {
    return true;
  }

  @Override
  public Problem read(Path zip, Languages languages) {
    Path top = zips.unpack(zip);
    Path folder =
        innermostProblem(top)
            .orElseThrow(
                () ->
                    new BadInputException(
                        Place.of(zip),
                        "this zip holds no problem, or several",
                        "Zip one problem's folder. For several, use 'gauntlet library add'."));
    return loadFolder
        .apply(folder, languages)
        .withId(String.valueOf(top.getFileName()))
        .unpackedFrom(zip);
  }

  private Optional<Path> innermostProblem(Path folder) {
    List<Path> entries = Folders.entries(folder);
    boolean wraps = entries.size() == 1 && Files.isDirectory(entries.get(0));
    return (wraps ? innermostProblem(entries.get(0)) : Optional.<Path>empty())
        .or(() -> Optional.of(folder).filter(holdsProblem));
  }
}

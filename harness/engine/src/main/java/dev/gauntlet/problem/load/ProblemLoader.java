package dev.gauntlet.problem.load;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Diagnostic;
import dev.gauntlet.diagnostic.MissingFile;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.io.Links;
import dev.gauntlet.language.Languages;
import dev.gauntlet.problem.Exclusions;
import dev.gauntlet.problem.Group;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.problem.ProblemReader;
import dev.gauntlet.problem.TestSpec;
import dev.gauntlet.problem.dmoj.DmojReader;
import dev.gauntlet.problem.icpc.PackageReader;
import dev.gauntlet.problem.icpc.ProblemYaml;
import dev.gauntlet.problem.library.Library;
import dev.gauntlet.problem.library.LibraryProblem;
import dev.gauntlet.problem.pairs.PairsReader;
import dev.gauntlet.problem.polygon.PolygonReader;
import dev.gauntlet.problem.testcaseac.TestcaseAcReader;
import dev.gauntlet.problem.testsyaml.TestsYamlReader;
import dev.gauntlet.problem.zip.UnpackedZips;
import dev.gauntlet.problem.zip.ZipReader;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Loads a problem from a folder in any known layout, and checks that its tests can be judged. */
public final class ProblemLoader {
  /** For callers that name no cache, and for recognizing a layout, which unpacks nothing. */
  static final UnpackedZips DEFAULT_ZIPS = UnpackedZips.of(System.getenv());

  private ProblemLoader() {}

  /** Loads a problem whose programs are all in the built-in languages. */
  public static Problem load(Path folder) {
    return load(folder, Languages.builtIn());
  }

  /** Loads a problem, and unpacks any zip into the cache that this process's environment names. */
  public static Problem load(Path path, Languages languages) {
    return load(path, languages, DEFAULT_ZIPS);
  }

  /** Loads the problem in a folder or a zip. */
  public static Problem load(Path path, Languages languages, UnpackedZips zips) {
    Path absolute = path.toAbsolutePath().normalize();
    ProblemReader reader = readerFor(absolute, zips).orElseThrow(() -> notAProblem(absolute));
    Problem problem = reader.read(absolute, languages);
    checkTests(problem, reader);
    return problem;
  }

  /** Loads a library's problem, without the parts that the user excluded. */
  public static Problem load(LibraryProblem found, Languages languages, UnpackedZips zips) {
    Library library = found.library();
    found.requireInsideLibrary();
    List<String> excluded = library.exclusions().getOrDefault(found.id(), List.of());
    Problem whole = load(found.folder(), languages, zips);
    whole.rules().sources().paths().forEach(path -> Links.requireInside(path, library.root()));
    return new Exclusions(excluded)
        .applyTo(whole.inLibrary(library.origin().excluding(excluded)).withId(found.id()));
  }

  /** The layouts in which a folder declares a problem. The more specific ones come first. */
  private static Stream<ProblemReader> declaringReaders(UnpackedZips zips) {
    return Stream.of(
        new TestsYamlReader(),
        new PackageReader(),
        new PolygonReader(),
        new DmojReader(zips),
        new TestcaseAcReader());
  }

  /** Whether a folder declares a problem. A plain folder of tests does not, and so hides no id. */
  static boolean declaresProblem(Path folder) {
    return declaringReaders(DEFAULT_ZIPS).anyMatch(reader -> reader.recognizes(folder));
  }

  private static Optional<ProblemReader> readerFor(Path path, UnpackedZips zips) {
    ProblemReader zipped =
        new ZipReader(
            zips,
            folder -> readerFor(folder, zips).isPresent(),
            (folder, languages) -> load(folder, languages, zips));
    return Stream.concat(declaringReaders(zips), Stream.of(zipped, new PairsReader()))
        .filter(reader -> reader.recognizes(path))
        .findFirst();
  }

  /** Whether some reader would try to load the folder. */
  public static boolean recognizes(Path folder) {
    return declaresProblem(folder) || new PairsReader().recognizes(folder);
  }

  /** Whether the folder is one problem's, and not a parent of the folders of other problems. */
  public static boolean holdsProblem(Path folder) {
    return declaresProblem(folder)
        || (new PairsReader().recognizes(folder) && PairsReader.hasOnlyOwnTests(folder));
  }

  private static BadInputException notAProblem(Path folder) {
    Diagnostic missing =
        MissingFile.at(Place.NOWHERE, folder.resolve(ProblemYaml.FILE)).diagnostics().get(0);
    return new BadInputException(
        missing.place(),
        missing.message(),
        missing.remedy()
            + "\nA problem's folder has a problem.yaml, a problem.xml or an init.yml. Or it has files"
            + " like 1.in and 1.out, and no part of a package.");
  }

  private static void checkTests(Problem problem, ProblemReader reader) {
    Map<String, TestSpec> byName = new HashMap<>();
    for (Group group : problem.groups()) {
      if (group.tests().isEmpty()) {
        throw new BadInputException(
            Place.of(problem.folder().resolve("tests.yaml")),
            "the group '" + group.name() + "' has no tests",
            "List some under 'tests', or put .in files in data/secret/" + group.name() + "/.");
      }
      for (TestSpec test : group.tests()) {
        TestSpec earlier = byName.put(test.name(), test);
        if (earlier != null) {
          throw new BadInputException(
              test.place(),
              "the test '" + test.name() + "' is already at " + earlier.place(),
              "Give one another name, or use 'count' to repeat a call with new seeds.");
        }
        if (problem.lacksAnswer(test) && !reader.allowsUnansweredTests()) {
          throw new BadInputException(
              test.place(),
              "the test '" + test.name() + "' has no answer",
              "Name a 'reference' in tests.yaml, or put an .ans file beside each .in file.");
        }
      }
    }
    if (byName.isEmpty()) {
      throw new BadInputException(
          Place.of(problem.folder()),
          "the problem has no tests",
          "Put .in and .ans files in data/secret/, or list groups in tests.yaml.");
    }
  }
}

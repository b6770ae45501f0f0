package dev.gauntlet.problem.reading;

import dev.gauntlet.compare.CompareOptions;
import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Diagnostic;
import dev.gauntlet.diagnostic.MissingFile;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.io.Links;
import dev.gauntlet.io.TextDecoder;
import dev.gauntlet.language.Languages;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.problem.CallTemplate;
import dev.gauntlet.problem.CheckerConfig;
import dev.gauntlet.problem.Constants;
import dev.gauntlet.problem.DeclaredProgram;
import dev.gauntlet.problem.ExampleSolution;
import dev.gauntlet.problem.Group;
import dev.gauntlet.problem.JudgingRules;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.problem.ProblemSources;
import dev.gauntlet.problem.TestSettings;
import dev.gauntlet.problem.TestSpec;
import dev.gauntlet.problem.icpc.PackageText;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Collects the parts of a problem while a reader finds them. What is not set has a default: the
 * default limits, and a comparison of tokens in which letter case counts.
 */
public final class ProblemBuilder {
  private static final Pattern GIVES_POINTS = Pattern.compile("\\b(quitp|_points)\\b");

  private final Path folder;
  private final Languages languages;
  private final Set<Path> paths = new LinkedHashSet<>();
  private final List<Diagnostic> warnings = new ArrayList<>();
  private final Map<String, TestSettings> settings = new HashMap<>();
  private final List<DeclaredProgram> validators = new ArrayList<>();
  private final Map<Path, DeclaredProgram> generators = new LinkedHashMap<>();
  private final List<ExampleSolution> examples = new ArrayList<>();
  private final List<CallTemplate> stress = new ArrayList<>();
  private Optional<String> name = Optional.empty();
  private Optional<Limits> limits = Optional.empty();
  private CompareOptions compare = CompareOptions.EXACT_TOKENS;
  private TestSettings defaultSettings = TestSettings.NONE;
  private Optional<CheckerConfig> checking = Optional.empty();

  public ProblemBuilder(Path folder, Languages languages) {
    this.folder = folder;
    this.languages = languages;
  }

  /** Returns the error for something that a layout can say, but Gauntlet cannot do. */
  public static BadInputException unsupported(Place place, String what, String remedy) {
    return new BadInputException(place, SafeText.line(what) + " is not supported", remedy);
  }

  /** Returns the file with a name below a root, if it exists. No name or link may lead out. */
  public static Optional<Path> fileBelow(Path root, String name, Place place) {
    try {
      Path file = root.resolve(name.replace('\\', '/')).normalize();
      if (file.startsWith(root) && (!Files.exists(file) || Links.isInside(file, root))) {
        return Optional.of(file).filter(Files::isRegularFile);
      }
    } catch (InvalidPathException e) {
      // This gets the same error as a name that leads out.
    }
    throw new BadInputException(
        place,
        "'" + SafeText.line(name) + "' is not a path inside the problem's folder",
        "Copy the file in, and name it by its relative path.");
  }

  /** Returns a file in the problem's folder, if it exists, and records it. */
  public Optional<Path> findFile(String relative, Place place) {
    Optional<Path> file = fileBelow(folder, relative, place);
    file.ifPresent(this::dependOn);
    return file;
  }

  public Path requireFile(String relative, Place place) {
    return findFile(relative, place)
        .orElseThrow(() -> MissingFile.at(place, folder.resolve(relative)));
  }

  /** Records a file that a worker needs in order to read the same problem. */
  public void dependOn(Path file) {
    paths.add(file);
  }

  /** Reads one of the problem's programs, with the headers beside it. */
  public DeclaredProgram readProgram(Path file) {
    languages.headersBeside(file).forEach(this::dependOn);
    return DeclaredProgram.read(file, folder, Constants.NONE, languages);
  }

  /** Whether a testlib checker or interactor can give a number of points. */
  public static boolean givesPoints(DeclaredProgram program) {
    return mentions(program, GIVES_POINTS);
  }

  /** Searches a program's main file, and not its headers. */
  public static boolean mentions(DeclaredProgram program, Pattern words) {
    byte[] main = program.source().files().get(String.valueOf(program.path().getFileName()));
    return main != null && words.matcher(TextDecoder.decode(main)).find();
  }

  public void warn(Place place, String message, String remedy) {
    warnings.add(new Diagnostic(place, message, remedy));
  }

  public void setName(String title) {
    name = Optional.of(title);
  }

  public void setLimits(Limits stated) {
    limits = Optional.of(stated);
  }

  public void setCompare(CompareOptions options) {
    compare = options;
  }

  public void setChecking(CheckerConfig config) {
    checking = Optional.of(config);
  }

  public void setSettings(String test, TestSettings own) {
    settings.put(test, own);
  }

  public void setDefaultSettings(TestSettings forNewInputs) {
    defaultSettings = forNewInputs;
  }

  public void addValidator(DeclaredProgram validator) {
    validators.add(validator);
  }

  public void addGenerator(Path file) {
    generators.computeIfAbsent(file, this::readProgram);
  }

  public void addStressCall(CallTemplate call) {
    stress.add(call);
  }

  /** Adds a solution. The model, or else the first that must be accepted, is the reference. */
  public void addExample(ExampleSolution example) {
    examples.add(example);
  }

  public Problem build(List<Group> groups) {
    List<TestSpec> tests = groups.stream().flatMap(group -> group.tests().stream()).toList();
    Optional<Charset> encoding = guessEncoding(tests);
    String id = String.valueOf(folder.getFileName());
    return new Problem(
        id,
        name.orElse(id),
        folder,
        limits.orElseGet(() -> defaultLimits(tests)),
        compare,
        examples.stream()
            .filter(ExampleSolution::mustBeAccepted)
            .max(Comparator.comparing(ExampleSolution::model))
            .map(ExampleSolution::path),
        generators.isEmpty() ? folder.resolve("generators") : folder,
        Problem.InputRules.NONE,
        groups,
        stress,
        new JudgingRules(
            checking,
            validators,
            settings,
            defaultSettings,
            JudgingRules.none(languages).solutions().withSubmissions(examples),
            Optional.empty(),
            List.of(),
            encoding,
            warnings,
            new ProblemSources(
                List.copyOf(generators.values()),
                List.of(),
                List.copyOf(paths),
                Optional.empty(),
                false)));
  }

  /** Where no file can raise the output limit, it must leave room for the longest answer. */
  private static Limits defaultLimits(List<TestSpec> tests) {
    long longest =
        tests.stream()
            .flatMap(test -> test.answer().stream())
            .mapToLong(file -> file.toFile().length())
            .max()
            .orElse(0);
    long twiceInWholeMib = (((2 * longest) >> 20) + 1) << 20;
    return Limits.DEFAULT.withOutputBytes(Math.max(Limits.DEFAULT.outputBytes(), twiceInWholeMib));
  }

  private Optional<Charset> guessEncoding(List<TestSpec> tests) {
    List<Path> files = new ArrayList<>();
    for (TestSpec test : tests) {
      if (test instanceof TestSpec.Stored stored) {
        files.add(stored.input());
      }
      test.answer().ifPresent(files::add);
    }
    PackageText text = new PackageText(Optional.empty());
    Optional<Charset> guess = text.encodingOfTests(files);
    for (Diagnostic warning : text.warnings()) {
      warn(warning.place(), warning.message(), "If that is wrong, save the tests as UTF-8.");
    }
    return guess;
  }
}

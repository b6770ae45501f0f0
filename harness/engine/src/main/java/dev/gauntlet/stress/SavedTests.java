package dev.gauntlet.stress;

import dev.gauntlet.cache.Hash;
import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.IoErrors;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.diagnostic.Suggestions;
import dev.gauntlet.io.AtomicFiles;
import dev.gauntlet.problem.Group;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.problem.ProblemSources;
import dev.gauntlet.suite.TestCase;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Adds a counterexample to a problem as a stored test, which needs no change to its YAML files. */
public final class SavedTests {
  private static final int SMALL_BYTES = 4096;

  private SavedTests() {}

  /**
   * Saves a test and returns its input file. Saving it again changes nothing. With no group named,
   * a small input joins the first group that has points, and a large one the last, because a test
   * without points would change no score.
   */
  public static Path save(Problem problem, TestCase test, Optional<String> group) {
    requireWritable(problem);
    byte[] input = test.input().bytes();
    group.ifPresent(name -> requireGroup(problem, name));
    List<String> scored =
        problem.groups().stream()
            .filter(g -> g.score() > 0 && !g.name().equals(Group.SAMPLE))
            .map(Group::name)
            .toList();
    List<String> choices = scored.isEmpty() ? secretGroups(problem) : scored;
    String chosen = group.orElse(choices.get(input.length <= SMALL_BYTES ? 0 : choices.size() - 1));
    Path secret = problem.folder().resolve("data").resolve(Group.SECRET);
    Path folder = chosen.equals(Group.SECRET) ? secret : secret.resolve(chosen);
    String name = "saved-" + Hash.of(input).substring(0, 8);
    try {
      AtomicFiles.write(folder.resolve(name + ".in"), out -> out.write(input));
      AtomicFiles.write(folder.resolve(name + ".ans"), out -> out.write(test.answer().bytes()));
    } catch (IOException e) {
      throw new BadInputException(
          Place.of(folder),
          "cannot save the test: " + IoErrors.reason(e),
          "Copy the problem to ./problems/" + problem.id() + " and save it there.");
    }
    return folder.resolve(name + ".in");
  }

  /** Refuses a problem that belongs to a library, or whose layout has no place for a new test. */
  public static void requireWritable(Problem problem) {
    ProblemSources sources = problem.rules().sources();
    boolean inLibrary = problem.library().isPresent() || sources.unofficialTests();
    // Only the layouts other than an ICPC package list their files.
    if (inLibrary || sources.zip().isPresent() || !sources.paths().isEmpty()) {
      String why =
          inLibrary
              ? "it belongs to a library"
              : sources.zip().isPresent() ? "it is in a zip" : "it has no problem.yaml";
      throw new BadInputException(
          Place.NOWHERE,
          "cannot save a test in " + problem.id() + ", because " + why,
          "Run the command without --save.");
    }
  }

  /** Lets a command refuse a wrong name before it spends time on finding something to save. */
  public static void requireGroup(Problem problem, String name) {
    List<String> known = secretGroups(problem);
    if (!known.contains(name)) {
      throw new BadInputException(
          Place.NOWHERE,
          problem.id() + " has no group '" + name + "' to save in",
          Suggestions.among(name, known));
    }
  }

  private static List<String> secretGroups(Problem problem) {
    List<String> names =
        problem.groups().stream().map(Group::name).filter(n -> !n.equals(Group.SAMPLE)).toList();
    return names.isEmpty() ? List.of(Group.SECRET) : names;
  }
}

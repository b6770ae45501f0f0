package dev.gauntlet.problem.polygon;

import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.language.Languages;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.problem.ProblemReader;
import dev.gauntlet.problem.reading.ProblemBuilder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Reads a Polygon package: a full one, or a standard one, which lacks its generated tests. */
public final class PolygonReader implements ProblemReader {
  private static final String FILE = "problem.xml";

  /** Polygon states no output limit. */
  private static final long MAX_OUTPUT_BYTES = 256L << 20;

  @Override
  public boolean recognizes(Path folder) {
    return Files.exists(folder.resolve(FILE));
  }

  @Override
  public boolean allowsUnansweredTests() {
    return true;
  }

  @Override
  public Problem read(Path folder, Languages languages) {
    ProblemBuilder problem = new ProblemBuilder(folder, languages);
    XmlElement root = XmlElement.read(problem.requireFile(FILE, Place.NOWHERE));
    refuseUnsupported(root);
    title(root).ifPresent(problem::setName);
    XmlElement testset = chooseTestset(root.require("judging"), problem);
    Limits limits = limits(testset, problem);
    problem.setLimits(limits);
    PolygonPrograms programs = new PolygonPrograms(root, problem, languages);
    List<PolygonCase> tests = PolygonCase.allIn(testset, problem, programs);
    programs.readChecking(tests, limits);
    programs.readStressCalls(testset.all("tests/test"));
    programs.readValidators();
    programs.readSolutions();
    return problem.build(new PolygonGroups(testset, problem).of(tests));
  }

  private static void refuseUnsupported(XmlElement root) {
    XmlElement judging = root.require("judging");
    for (String key : List.of("input-file", "output-file")) {
      Optional<String> file = judging.attribute(key).filter(name -> !name.matches("std(in|out)"));
      if (file.isPresent()) {
        throw ProblemBuilder.unsupported(
            judging.place(),
            key + "=\"" + file.get() + "\"",
            "Solutions get no files. If they use standard input and output, make it empty.");
      }
    }
    if (!judging.attribute("run-count").orElse("1").equals("1")) {
      throw ProblemBuilder.unsupported(
          judging.place(), "running a solution several times on a test ('run-count')", "");
    }
    for (XmlElement file : root.all("files/resources/file")) {
      if (file.all("assets/asset").stream()
          .anyMatch(asset -> asset.attribute("name").equals(Optional.of("solution")))) {
        throw ProblemBuilder.unsupported(
            file.place(),
            "the grader " + file.requireAttribute("path") + ", which is built into each solution,",
            "An ICPC package can keep such files in include/.");
      }
    }
  }

  private static Optional<String> title(XmlElement root) {
    return root.all("names/name").stream()
        .max(
            Comparator.comparing(name -> name.attribute("language").equals(Optional.of("english"))))
        .flatMap(name -> name.attribute("value"))
        .map(SafeText::line);
  }

  /** The testset "tests" decides the verdict. Others, such as "pretests", serve a contest. */
  private static XmlElement chooseTestset(XmlElement judging, ProblemBuilder problem) {
    List<XmlElement> all = judging.all("testset");
    XmlElement chosen =
        all.stream()
            .filter(one -> all.size() == 1 || one.attribute("name").equals(Optional.of("tests")))
            .findFirst()
            .orElseThrow(() -> judging.error("there is no testset 'tests'", "Give one that name."));
    for (XmlElement other : all) {
      if (!other.equals(chosen) && !other.all("tests/test").isEmpty()) {
        String name = SafeText.line(other.attribute("name").orElse(""));
        problem.warn(
            other.place(), "left out: the testset '" + name + "'", "Only 'tests' is judged.");
      }
    }
    return chosen;
  }

  private static Limits limits(XmlElement testset, ProblemBuilder problem) {
    XmlElement memory = testset.require("memory-limit");
    long memoryMb = memory.integer(1 << 20, Limits.MAX_MEMORY_MB << 20) >> 20;
    if (memoryMb < Limits.MIN_MEMORY_MB) {
      problem.warn(
          memory.place(),
          "the memory limit is raised to "
              + Limits.MIN_MEMORY_MB
              + " MB, the lowest that Gauntlet has",
          "");
    }
    return new Limits(
        testset.require("time-limit").integer(1, Limits.MAX_TIME_MS),
        Math.max(Limits.MIN_MEMORY_MB, memoryMb),
        MAX_OUTPUT_BYTES,
        Limits.DEFAULT.sourceBytes());
  }
}

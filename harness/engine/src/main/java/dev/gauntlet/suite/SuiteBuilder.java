package dev.gauntlet.suite;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.cache.Cache;
import dev.gauntlet.cache.Content;
import dev.gauntlet.cache.Hash;
import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.format.Violation;
import dev.gauntlet.problem.Group;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.problem.TestSpec;
import dev.gauntlet.run.Engine;
import dev.gauntlet.status.Progress;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;

/** Generates, validates and answers a problem's tests, doing only what the cache lacks. */
public final class SuiteBuilder {
  private static final int MAX_READ_WHOLE = 1 << 16;

  private final ProblemPrograms tools;
  private final Cache cache;

  public SuiteBuilder(ProblemPrograms tools) {
    this.tools = tools;
    this.cache = tools.engine().cache();
  }

  /** Throws {@link BadInputException} for the first test that is broken. */
  public static Suite build(Engine engine, Problem problem, Progress progress) {
    try (ProblemPrograms tools = new ProblemPrograms(engine, problem)) {
      return new SuiteBuilder(tools).build(progress);
    }
  }

  public Suite build(Progress progress) {
    List<Map.Entry<Group, TestSpec>> specs = new ArrayList<>();
    for (Group group : tools.problem().groups()) {
      group.tests().forEach(spec -> specs.add(Map.entry(group, spec)));
    }
    AtomicInteger done = new AtomicInteger();
    progress.show("Preparing tests", 0, specs.size());
    List<TestCase> tests =
        tools
            .engine()
            .cores()
            .map(
                specs,
                spec -> {
                  TestCase test = test(spec.getKey(), spec.getValue());
                  progress.show("Preparing tests", done.incrementAndGet(), specs.size());
                  return test;
                });
    return new Suite(tools.problem(), tests, tools.checker());
  }

  public TestCase test(Group group, TestSpec spec) {
    Content input = input(spec);
    String hash = input.hash();
    String validation = tools.validationIdentity(tools.problem().rules().settingsOf(spec));
    if (!validation.isEmpty()) {
      String key = Hash.ofParts(hash, validation);
      if (cache.find("valid", key).isEmpty()) {
        requireValid(spec, input);
        cache.store("valid", key, out -> {});
      }
    }
    Content answer =
        spec instanceof TestSpec.Stored stored && stored.answer().isPresent()
            ? file(stored.answer().get())
            : cached(
                "answers",
                Hash.ofParts(hash, tools.referenceIdentity()),
                () -> tools.solve(input, "the test " + spec.name()));
    return new TestCase(spec, group.name(), input, answer);
  }

  /** A test's input, valid or not. */
  public Content input(TestSpec spec) {
    if (spec instanceof TestSpec.Generated test) {
      return cached(
          "inputs",
          Hash.ofParts(tools.generatorsIdentity(), test.call().describe(test.seed())),
          () -> tools.generate(test.call(), test.seed()));
    }
    if (spec instanceof TestSpec.Written test) {
      return Content.of(PlainText.of(test.input().getBytes(UTF_8)));
    }
    return file(((TestSpec.Stored) spec).input());
  }

  private Content cached(String kind, String key, Supplier<Content> make) {
    Optional<Content.Cached> found = cache.find(kind, key);
    if (found.isPresent()) {
      return found.get();
    }
    Content made = make.get();
    return made instanceof Content.Cached large
        ? cache.alias(kind, key, large)
        : cache.store(kind, key, out -> out.write(made.bytes()));
  }

  /** A large file is known by its times of change, one of which cannot be set back. */
  private Content file(Path path) {
    try (InputStream in = Files.newInputStream(path)) {
      if (Files.size(path) <= MAX_READ_WHOLE) {
        return Content.of(PlainText.of(in.readNBytes(MAX_READ_WHOLE)));
      }
      Object stamp =
          new TreeMap<>(Files.readAttributes(path, "unix:size,ctime,lastModifiedTime,ino"));
      String key = Hash.ofParts(path.toRealPath(), stamp);
      return cache.getOrCreate("files", key, out -> PlainText.copy(in, out));
    } catch (IOException e) {
      throw BadInputException.unreadable(path, e);
    }
  }

  private void requireValid(TestSpec spec, Content input) {
    Optional<Violation> found =
        tools.validate(input, "the test " + spec.name(), tools.problem().rules().settingsOf(spec));
    if (found.isEmpty()) {
      return;
    }
    Violation violation = found.get();
    Place place = spec.place();
    String where = "";
    String remedy =
        tools.problem().rules().validators().isEmpty()
            ? "Mend the test, or the rules under 'input' in tests.yaml."
            : "Mend the test, or the input validator.";
    if (spec instanceof TestSpec.Generated) {
      where =
          violation.line() == 0
              ? ""
              : " at line " + violation.line() + ", column " + violation.column();
      remedy +=
          "\nTo see it: gauntlet show " + tools.problem().id() + " " + spec.name() + " --input";
    } else if (violation.line() > 0) {
      place =
          place.at(
              Math.max(1, place.line()) + violation.line() - 1,
              Math.max(1, place.column()) + violation.column() - 1);
    }
    throw new BadInputException(
        place,
        "the test " + spec.name() + " is invalid" + where + ": " + violation.message(),
        remedy);
  }
}

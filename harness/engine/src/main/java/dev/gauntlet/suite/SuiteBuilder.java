package dev.gauntlet.suite;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.cache.Cache;
import dev.gauntlet.cache.Content;
import dev.gauntlet.cache.Hash;
import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.format.Violation;
import dev.gauntlet.problem.Group;
import dev.gauntlet.problem.TestSettings;
import dev.gauntlet.problem.TestSpec;
import dev.gauntlet.status.Progress;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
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

  private final ProblemPrograms programs;
  private final Cache cache;

  public SuiteBuilder(ProblemPrograms programs) {
    this.programs = programs;
    this.cache = programs.engine().cache();
  }

  /** Throws {@link BadInputException} for the first test that is broken. */
  public Suite build(Progress progress) {
    List<Map.Entry<Group, TestSpec>> specs = new ArrayList<>();
    for (Group group : programs.problem().groups()) {
      group.tests().forEach(spec -> specs.add(Map.entry(group, spec)));
    }
    AtomicInteger done = new AtomicInteger();
    progress.show("Preparing tests", 0, specs.size());
    List<TestCase> tests =
        programs
            .engine()
            .cores()
            .map(
                specs,
                spec -> {
                  TestCase test = test(spec.getKey(), spec.getValue());
                  progress.show("Preparing tests", done.incrementAndGet(), specs.size());
                  return test;
                });
    return new Suite(programs.problem(), tests, programs.checker());
  }

  public TestCase test(Group group, TestSpec spec) {
    Content input = input(spec);
    String hash = input.hash();
    NamedInput named = NamedInput.of("the test " + spec.name(), input);
    if (programs.problem().validatesInput()) {
      TestSettings settings = programs.problem().rules().settingsOf(spec);
      String key = Hash.ofParts(hash, programs.validationIdentity(settings));
      if (cache.find("valid", key).isEmpty()) {
        programs.validate(named, settings).ifPresent(violation -> refuse(spec, violation));
        cache.store("valid", key, out -> {});
      }
    }
    Content answer =
        spec instanceof TestSpec.Stored stored && stored.answer().isPresent()
            ? file(stored.answer().get())
            : cached(
                "answers",
                Hash.ofParts(hash, programs.referenceIdentity()),
                () -> programs.solve(named, programs.isolation()));
    programs.requirePrintable(answer, named, spec.place());
    return new TestCase(spec, group.name(), input, answer);
  }

  /** Returns a test's input without validating it. */
  public Content input(TestSpec spec) {
    if (spec instanceof TestSpec.Generated test) {
      return cached(
          "inputs",
          Hash.ofParts(programs.generatorsIdentity(), test.call().describe(test.seed())),
          () -> programs.generate(test.call(), test.seed()));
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

  /**
   * Reads a stored file. A large one is cached by its size and times, of which ctime cannot be
   * forged.
   */
  private Content file(Path path) {
    Optional<Charset> encoding = programs.problem().rules().encoding();
    try {
      long size = Files.size(path);
      if (size <= MAX_READ_WHOLE) {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        PlainText.copyStored(Content.of(Files.readAllBytes(path)), Place.of(path), encoding, text);
        return Content.of(text.toByteArray());
      }
      Object stamp =
          new TreeMap<>(Files.readAttributes(path, "unix:size,ctime,lastModifiedTime,ino"));
      String key = Hash.ofParts(path.toRealPath(), stamp, encoding);
      // Opening it here reports an unreadable file as the problem's fault, and not the cache's.
      Files.newInputStream(path).close();
      Content stored = new Content.Cached(path, size, "");
      return cache.getOrCreate(
          "files", key, out -> PlainText.copyStored(stored, Place.of(path), encoding, out));
    } catch (IOException e) {
      throw BadInputException.unreadable(path, e);
    }
  }

  private void refuse(TestSpec spec, Violation violation) {
    Place place = spec.place();
    String why = ": " + violation.message();
    String remedy =
        programs.problem().rules().validators().isEmpty()
            ? "Fix the test, or the rules under 'input' in tests.yaml."
            : "Fix the test, or the input validator.";
    if (spec instanceof TestSpec.Generated) {
      why = ProblemPrograms.describe(violation);
      remedy +=
          "\nTo see it: gauntlet show " + programs.problem().id() + " " + spec.name() + " --input";
    } else if (violation.line() > 0) {
      place =
          place.at(
              Math.max(1, place.line()) + violation.line() - 1,
              Math.max(1, place.column()) + violation.column() - 1);
    }
    throw new BadInputException(place, "the test " + spec.name() + " is invalid" + why, remedy);
  }
}

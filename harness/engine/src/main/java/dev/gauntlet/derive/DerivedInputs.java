package dev.gauntlet.derive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.gauntlet.cache.Content;
import dev.gauntlet.cache.Hash;
import dev.gauntlet.program.Source;
import dev.gauntlet.run.Engine;
import dev.gauntlet.run.Launch;
import dev.gauntlet.run.ServerReply;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Draws, shrinks and edits the inputs of one problem, by running its testlib validator backwards.
 * Every input that it returns has passed the unchanged validator. It is thread-safe.
 */
public final class DerivedInputs {
  /** Raise this when a change in this package makes it draw other inputs. */
  private static final int VERSION = 2;

  /** A trace takes about a hundred bytes of memory for each value. */
  private static final long MAX_TRACED_BYTES = 4 << 20;

  private static final long MAX_TOTAL_EXAMPLE_BYTES = 128 << 10;
  private static final int MAX_EXAMPLES = 48;
  private static final int MIN_LARGE_BYTES = 16 << 10;
  private static final int SIZE_STEP = 8;
  private static final int BLIND_DRAWS = 48;
  private static final int MAX_BLIND_SIZE = 6;
  private static final int TINY_DRAWS = 100;
  private static final int MAX_TINY_SIZE = 5;
  private static final int MAX_TINY_VALUE = 9;

  private final BackwardsValidator validator;
  private final InputStructure structure;
  private final Predicate<Content> isValid;

  /** Runs the validator backwards, more cheaply than a fresh process. */
  @FunctionalInterface
  public interface Server {
    ServerReply run(Launch launch, Content request);
  }

  private DerivedInputs(
      BackwardsValidator validator, InputStructure structure, Predicate<Content> isValid) {
    this.validator = validator;
    this.structure = structure;
    this.isValid = isValid;
  }

  /** Whether a validator is one file of C++, with testlib.h beside it, that reads from inf. */
  public static boolean canUse(Source validator) {
    return mainFile(validator).isPresent();
  }

  private static Optional<String> mainFile(Source validator) {
    List<String> files =
        validator.files().keySet().stream()
            .filter(name -> name.matches("[^/]+\\.(cpp|cc|cxx)"))
            .toList();
    return files.size() == 1 && validator.files().containsKey("testlib.h")
        ? Optional.of(files.get(0)).filter(file -> text(validator, file).contains("inf.read"))
        : Optional.empty();
  }

  private static String text(Source validator, String file) {
    return new String(validator.files().get(file), ISO_8859_1);
  }

  /** A hash of all but the examples that decides which inputs are drawn. */
  public static String identity(Source validator) {
    return Hash.ofParts(
        VERSION, BackwardsValidator.source(validator, mainFile(validator).orElseThrow()).hash());
  }

  /**
   * Learns the structure of the inputs from the small ones among valid examples.
   *
   * @param isValid runs the unchanged validator
   * @return empty if the validator cannot be run backwards, or no valid input is known
   */
  public static Optional<DerivedInputs> learn(
      Engine engine, Source source, List<Content> examples, Predicate<Content> isValid) {
    String file = mainFile(source).orElseThrow();
    List<String> lines = text(source, file).lines().toList();
    return BackwardsValidator.compile(engine, source, file)
        .flatMap(
            validator -> {
              List<Content> given = smallOnes(examples);
              List<Content> inputs = given.isEmpty() ? smallOnes(drawBlindly(validator)) : given;
              List<Trace> traces =
                  engine.cores().map(inputs, validator::trace).stream()
                      .flatMap(Optional::stream)
                      .toList();
              return traces.isEmpty()
                  ? Optional.empty()
                  : Optional.of(
                      new DerivedInputs(validator, InputStructure.learn(traces, lines), isValid));
            });
  }

  /** Returns the same inputs, for a caller that draws or shrinks many of them and stores none. */
  public DerivedInputs servedBy(Server server) {
    return new DerivedInputs(validator.servedBy(server), structure, isValid);
  }

  private static List<Content> smallOnes(List<Content> examples) {
    Map<String, Content> kept = new LinkedHashMap<>();
    long bytes = 0;
    for (Content example : examples) {
      if (kept.size() < MAX_EXAMPLES && bytes + example.size() <= MAX_TOTAL_EXAMPLE_BYTES) {
        bytes += kept.put(example.hash(), example) == null ? example.size() : 0;
      }
    }
    return List.copyOf(kept.values());
  }

  /** Finds tiny examples by chance. They keep only the rules that the validator checks. */
  private static List<Content> drawBlindly(BackwardsValidator validator) {
    InputStructure unknown = InputStructure.learn(List.of(), List.of());
    return IntStream.range(0, BLIND_DRAWS)
        .mapToObj(
            seed -> {
              int size = 1 + seed % MAX_BLIND_SIZE;
              DrawGoal goal =
                  new DrawGoal(InputStyle.RANDOM, seed, size, size, false, MAX_TOTAL_EXAMPLE_BYTES);
              return new InputSearch(unknown, validator::draw).tryOnce(goal);
            })
        .flatMap(Optional::stream)
        .map(Content::of)
        .limit(MAX_EXAMPLES)
        .toList();
  }

  /** Returns empty if no valid input was found. The same goal always gives the same input. */
  public Optional<Content> draw(DrawGoal goal) {
    return new InputSearch(structure, validator::draw).find(goal).map(Content::of).filter(isValid);
  }

  /** As {@link #draw}, but returns empty for a small input that is far from the bounds. */
  public Optional<Content> drawLarge(DrawGoal goal) {
    InputSearch search = new InputSearch(structure, validator::draw);
    return search
        .find(goal)
        .filter(input -> search.reachedBounds() || input.length >= MIN_LARGE_BYTES)
        .map(Content::of)
        .filter(isValid);
  }

  /** The largest count or length that an input may have. */
  public long maxSize() {
    return structure.maxSize();
  }

  /** Returns the smallest valid input found that still fails. */
  public Content shrink(Content input, Predicate<Content> stillFails, BooleanSupplier stop) {
    Content best =
        shrinkTrace(smallerDraw(input, stillFails, stop).orElse(input), stillFails, stop);
    // No small step may lead on from here, while an unrelated tiny input fails as well.
    Set<String> tried = new HashSet<>();
    for (int seed = 0; seed < TINY_DRAWS && !stop.getAsBoolean(); seed++) {
      long size = best.size();
      best =
          drawTiny(seed, size)
              .filter(tiny -> tiny.size() < size && tried.add(tiny.hash()))
              .filter(isValid.and(stillFails))
              .map(tiny -> shrinkTrace(tiny, stillFails, stop))
              .orElse(best);
    }
    return best;
  }

  private Optional<Content> drawTiny(int seed, long maxBytes) {
    int size = 1 + seed % MAX_TINY_SIZE;
    DrawGoal goal = new DrawGoal(InputStyle.RANDOM, seed, size, MAX_TINY_VALUE, false, maxBytes);
    return new InputSearch(structure, validator::draw).tryOnce(goal).map(Content::of);
  }

  private Content shrinkTrace(Content start, Predicate<Content> stillFails, BooleanSupplier stop) {
    return trace(start)
        .map(
            trace ->
                new TraceShrinker(structure, validator, start, trace, isValid.and(stillFails), stop)
                    .shrink())
        .orElse(start);
  }

  /** A large tree or permutation is slow to cut down, and a small new one often fails as well. */
  private Optional<Content> smallerDraw(
      Content input, Predicate<Content> stillFails, BooleanSupplier stop) {
    long maxBytes = input.size() / SIZE_STEP;
    for (long size = 2; size <= Math.min(maxSize(), maxBytes / SIZE_STEP); size *= SIZE_STEP) {
      for (InputStyle style : EnumSet.range(InputStyle.RANDOM, InputStyle.MIN)) {
        DrawGoal goal = DrawGoal.largest(style, maxBytes).withMaxSize(size);
        Optional<Content> failing =
            stop.getAsBoolean() ? Optional.empty() : draw(goal).filter(stillFails);
        if (failing.isPresent()) {
          return failing;
        }
      }
    }
    return Optional.empty();
  }

  /** Makes one random change. Returns empty if the result is not valid. */
  public Optional<Content> edit(Content input, Random random) {
    return trace(input)
        .flatMap(trace -> validator.repair(TraceEdits.mutated(trace, random)))
        .filter(isValid);
  }

  private Optional<Trace> trace(Content input) {
    return input.size() <= MAX_TRACED_BYTES ? validator.trace(input) : Optional.empty();
  }
}

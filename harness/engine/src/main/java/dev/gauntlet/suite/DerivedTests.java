package dev.gauntlet.suite;

import dev.gauntlet.cache.Cache;
import dev.gauntlet.cache.Content;
import dev.gauntlet.cache.Hash;
import dev.gauntlet.cache.Lazy;
import dev.gauntlet.derive.DerivedInputs;
import dev.gauntlet.derive.DrawGoal;
import dev.gauntlet.derive.InputStyle;
import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.problem.DeclaredProgram;
import dev.gauntlet.problem.Derivation;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.problem.TestSettings;
import dev.gauntlet.problem.TestSpec;
import dev.gauntlet.program.Source;
import dev.gauntlet.run.Launch;
import dev.gauntlet.run.ServerReply;
import dev.gauntlet.run.ToolServers;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The large tests that are derived from a problem's validator. Their inputs are the same on every
 * host. One is kept only if the {@link ReferenceCheck} agrees on it, and that decision is cached,
 * so it does not change from run to run. It is thread-safe.
 */
public final class DerivedTests {
  private static final int MAX_EXAMPLES = 60;

  /** These keep the first verdict quick. A slow solution seldom needs more to fail. */
  private static final Map<InputStyle, Integer> MAX_BYTES =
      Map.of(InputStyle.RANDOM, 16 << 20, InputStyle.MAX, 4 << 20);

  private static final int DEFAULT_MAX_BYTES = 2 << 20;

  /** The last styles are drawn only for a problem whose inputs are at most this large. */
  private static final int MAX_BYTES_FOR_ALL_STYLES = 256 << 10;

  private static final Set<InputStyle> LAST_STYLES =
      Set.of(InputStyle.ASCENDING, InputStyle.EXTREMES);

  private final ProblemPrograms programs;
  private final Cache cache;
  private final ToolServers servers;
  private final Map<InputStyle, Lazy<Optional<Content>>> inputs = new EnumMap<>(InputStyle.class);
  private final Map<InputStyle, Lazy<Decision>> decisions = new EnumMap<>(InputStyle.class);
  private final Lazy<String> validatorIdentity =
      new Lazy<>(() -> DerivedInputs.identity(validator()));
  private final Lazy<List<TestCase>> examples = new Lazy<>(this::buildExamples);
  private final Lazy<Optional<DerivedInputs>> learned = new Lazy<>(this::learnFromExamples);

  /** What became of one derived test. */
  public sealed interface Decision {}

  /** The test is kept, with this answer. */
  public record Kept(Content input, Content answer) implements Decision {}

  /** There is no input, or none that is worth running. */
  public record NotDrawn(String reason) implements Decision {}

  /**
   * The input is valid, but the references cannot be trusted on it.
   *
   * @param tooCostly whether only its cost is at fault, which says nothing against a smaller one
   */
  public record Distrusted(String reason, boolean tooCostly) implements Decision {}

  DerivedTests(ProblemPrograms programs, ToolServers servers) {
    this.programs = programs;
    this.cache = programs.engine().cache();
    this.servers = servers;
    for (InputStyle style : InputStyle.values()) {
      inputs.put(style, new Lazy<>(() -> cachedInput(style)));
      decisions.put(style, new Lazy<>(() -> makeDecision(style)));
    }
  }

  /** Returns the problem's first validator that may run backwards. */
  public static Optional<Source> validatorOf(Problem problem) {
    return problem.rules().validators().stream()
        .map(DeclaredProgram::source)
        .filter(DerivedInputs::canUse)
        .findFirst();
  }

  public Decision decide(TestSpec.Derived test) {
    return decision(test.style());
  }

  private Decision decision(InputStyle style) {
    return Objects.requireNonNull(decisions.get(style)).get();
  }

  /** Says why a test is left out, if it is. */
  Optional<String> whyLeftOut(TestSpec.Derived test) {
    Decision decision = decide(test);
    if (decision instanceof NotDrawn none) {
      return Optional.of(none.reason());
    }
    return decision instanceof Distrusted bad ? Optional.of(bad.reason()) : Optional.empty();
  }

  /** Throws {@link BadInputException} if the test is left out. */
  Kept require(TestSpec.Derived test) {
    if (decide(test) instanceof Kept kept) {
      return kept;
    }
    throw new BadInputException(
        test.place(),
        "the test " + test.name() + " is left out: " + whyLeftOut(test).orElseThrow(),
        "");
  }

  /** Returns the input of a test, also if the references are not trusted on it. */
  Content requireInput(TestSpec.Derived test) {
    return input(test.style()).orElseGet(() -> require(test).input());
  }

  /**
   * Learns from the problem's small tests, and from more valid inputs. The result is for stress,
   * and uses a server.
   *
   * @return empty if the validator cannot be run backwards, or no valid input is known
   */
  public Optional<DerivedInputs> learn(List<Content> moreExamples) {
    return learnWith(moreExamples).map(inputs -> inputs.servedBy(this::runOnServer));
  }

  private ServerReply runOnServer(Launch launch, Content request) {
    return servers.run(programs.isolation(), launch, request, launch.limits().timeMs());
  }

  private Optional<DerivedInputs> learnWith(List<Content> moreExamples) {
    List<Content> all =
        Stream.concat(examples.get().stream().map(TestCase::input), moreExamples.stream()).toList();
    return DerivedInputs.learn(
        programs.engine(),
        validator(),
        all,
        input -> programs.validate(NamedInput.unsaved(input)).isEmpty());
  }

  /** Whether a new input is as safe to fail a solution on as a derived test is. */
  public boolean isTrusted(Content input) {
    return derivation().isEmpty() || referenceCheck().trusts(input);
  }

  private Optional<DerivedInputs> learnFromExamples() {
    Lazy<Optional<DerivedInputs>> learning = new Lazy<>(() -> learnWith(List.of()));
    List<Runnable> work = List.of(learning::get, programs::usableReferences);
    programs.engine().cores().forEach(work, Runnable::run);
    return learning.get();
  }

  private Source validator() {
    return validatorOf(programs.problem()).orElseThrow();
  }

  private Optional<Derivation> derivation() {
    return programs.problem().rules().sources().derivation();
  }

  private ReferenceCheck referenceCheck() {
    return new ReferenceCheck(programs, servers, derivation().orElseThrow().limits());
  }

  /** Outside a library nothing needs the examples' answers, and there may be no way to get them. */
  private List<TestCase> buildExamples() {
    SuiteBuilder builder = new SuiteBuilder(programs);
    List<TestSpec> specs =
        derivation().map(Derivation::examples).orElseGet(programs.problem()::tests);
    return specs.stream()
        .limit(MAX_EXAMPLES)
        .filter(spec -> builder.violation(spec, builder.input(spec)).isEmpty())
        .map(
            spec -> {
              Content input = builder.input(spec);
              Content answer =
                  derivation().isPresent() ? builder.answer(spec, input) : Content.empty();
              return new TestCase(spec, "", input, answer);
            })
        .toList();
  }

  private Optional<Content> input(InputStyle style) {
    return Objects.requireNonNull(inputs.get(style)).get();
  }

  /** An empty entry records that nothing was found. */
  private Optional<Content> cachedInput(InputStyle style) {
    if (LAST_STYLES.contains(style)
        && input(InputStyle.RANDOM)
            .filter(first -> first.size() > MAX_BYTES_FOR_ALL_STYLES)
            .isPresent()) {
      return Optional.empty();
    }
    DrawGoal goal =
        style == InputStyle.HALF
            ? DrawGoal.largest(
                InputStyle.RANDOM, input(InputStyle.RANDOM).map(Content::size).orElse(0L) / 2)
            : DrawGoal.largest(style, MAX_BYTES.getOrDefault(style, DEFAULT_MAX_BYTES));
    String key =
        Hash.ofParts(
            validatorIdentity.get(),
            programs.validationIdentity(TestSettings.NONE),
            examples.get().stream().map(test -> test.input().hash()).toList(),
            goal);
    Content input =
        cache
            .find("derived", key)
            .orElseGet(
                () -> {
                  Content drawn =
                      learned.get().flatMap(from -> from.drawLarge(goal)).orElse(Content.empty());
                  return cache.store("derived", key, out -> out.write(drawn.bytes()));
                });
    return Optional.of(input).filter(found -> found.size() > 0);
  }

  private Decision makeDecision(InputStyle style) {
    if (style == InputStyle.HALF
        && !(decision(InputStyle.RANDOM) instanceof Distrusted whole && whole.tooCostly())) {
      return new NotDrawn("it is needed only if the test 'random' costs a reference too much");
    }
    Optional<Content> input = input(style);
    if (input.isEmpty()) {
      return new NotDrawn("no large input of this kind was derived");
    }
    for (InputStyle earlier : EnumSet.range(InputStyle.RANDOM, style)) {
      if (earlier != style && input(earlier).map(Content::hash).equals(input.map(Content::hash))) {
        return new NotDrawn("its input is that of the test '" + earlier.label() + "'");
      }
    }
    Decision decision = referenceCheck().cachedReview(input.get());
    if (decision instanceof Kept kept) {
      Optional<AnswerTrait> odd =
          AnswerTrait.newIn(kept.answer(), examples.get().stream().map(TestCase::answer).toList());
      if (odd.isPresent()) {
        return new Distrusted(
            "its answer " + odd.get().description() + ", unlike that of any small test", false);
      }
    }
    return decision;
  }
}

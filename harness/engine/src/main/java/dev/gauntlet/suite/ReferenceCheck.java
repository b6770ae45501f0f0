package dev.gauntlet.suite;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.cache.Cache;
import dev.gauntlet.cache.Content;
import dev.gauntlet.cache.Hash;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.program.Program;
import dev.gauntlet.run.Launch;
import dev.gauntlet.run.ServerReply;
import dev.gauntlet.run.ToolServers;
import dev.gauntlet.sandbox.Measurements;
import dev.gauntlet.status.JudgeFailureException;
import dev.gauntlet.suite.DerivedTests.Decision;
import dev.gauntlet.suite.DerivedTests.Distrusted;
import dev.gauntlet.suite.DerivedTests.Kept;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * All of a problem's references, as a check of an input that no person has seen. They must agree on
 * it, each within half of its time limit. That margin covers both a slower right solution and a
 * validator whose bounds are a little wider than the statement's.
 *
 * @param limits the problem's own limits
 */
record ReferenceCheck(ProblemPrograms programs, ToolServers servers, Limits limits) {
  private static final long MAX_ANSWER_BYTES = 32 << 20;
  private static final double MAX_SHARE_OF_MEMORY = 0.9;
  private static final int MAX_FORKED_BYTES = 32 << 10;
  private static final long MAX_FORKED_MS = 100;

  private record ReferenceRun(Measurements measured, Content output) {}

  private enum Fault {
    TOO_SLOW("takes more than half of its time limit"),
    NEAR_MEMORY_LIMIT("comes near its memory limit"),
    TOO_LONG("prints more than %s"),
    CRASHES("crashes"),
    DISAGREES("disagrees with the first reference or the checker"),
    CHECKER_FAILS("prints an output on which the checker fails");

    private final String words;

    Fault(String words) {
      this.words = words;
    }
  }

  /** The first reference's answer, and the first fault of any reference. */
  private record Review(Content answer, Optional<Fault> fault, String reference) {}

  /** Decides on an input in fresh processes. The decision stands for as long as the cache does. */
  Decision cachedReview(Content input) {
    Cache cache = programs.engine().cache();
    String key =
        Hash.ofParts(
            input.hash(), programs.referenceIdentity(), programs.checker().identity(), limits);
    // A fault is stored by its name, so other names need other keys.
    String faultKey = Hash.ofParts(key, List.of(Fault.values()));
    Optional<Decision> known =
        cache
            .find("trusted", key)
            .<Decision>map(answer -> new Kept(input, answer))
            .or(() -> cache.find("faults", faultKey).map(this::storedFault));
    if (known.isPresent()) {
      return known.get();
    }
    Review review = review(input);
    if (review.fault().isEmpty()) {
      return new Kept(
          input, cache.store("trusted", key, out -> out.write(review.answer().bytes())));
    }
    Fault fault = review.fault().get();
    // A checker also fails for passing reasons, such as a full disk.
    if (fault != Fault.CHECKER_FAILS) {
      byte[] stored = (fault + " " + review.reference()).getBytes(UTF_8);
      cache.store("faults", faultKey, out -> out.write(stored));
    }
    return distrusted(fault, review.reference());
  }

  private Decision storedFault(Content stored) {
    String[] fields = new String(stored.bytes(), UTF_8).split(" ", 2);
    return distrusted(Fault.valueOf(fields[0]), fields[1]);
  }

  private Distrusted distrusted(Fault fault, String reference) {
    String words = fault.words.replace("%s", Limits.size(withMargin(limits).outputBytes()));
    return new Distrusted(
        reference + " " + words, fault == Fault.TOO_SLOW || fault == Fault.NEAR_MEMORY_LIMIT);
  }

  /** As {@link #cachedReview}, but it stores nothing, and fork servers may accept a small input. */
  boolean trusts(Content input) {
    return (input.size() <= MAX_FORKED_BYTES && agreeWhenForked(input))
        || review(input).fault().isEmpty();
  }

  private boolean agreeWhenForked(Content input) {
    Content answer = null;
    for (ProblemProgram reference : programs.usableReferences()) {
      Optional<ReferenceRun> run = runForked(reference, input);
      if (run.isEmpty()) {
        return false;
      }
      answer = answer == null ? run.get().output() : answer;
      if (faultOf(run.get(), allowed(reference), TestCase.unnamed(input, answer)).isPresent()) {
        return false;
      }
    }
    return true;
  }

  private Review review(Content input) {
    Content answer = null;
    for (ProblemProgram reference : programs.usableReferences()) {
      ReferenceRun run = runFresh(reference, input);
      answer = answer == null ? run.output() : answer;
      Optional<Fault> fault = faultOf(run, allowed(reference), TestCase.unnamed(input, answer));
      if (fault.isPresent()) {
        return new Review(answer, fault, String.valueOf(reference.path().getFileName()));
      }
    }
    return new Review(Objects.requireNonNull(answer), Optional.empty(), "");
  }

  private Limits allowed(ProblemProgram reference) {
    return withMargin(reference.compile().language().scale(limits));
  }

  private static Limits withMargin(Limits full) {
    return full.withCappedTimeMs(full.timeMs() / 2)
        .withMemoryMb(
            Math.max(Limits.MIN_MEMORY_MB, (long) (full.memoryMb() * MAX_SHARE_OF_MEMORY)))
        .withOutputBytes(Math.min(full.outputBytes(), MAX_ANSWER_BYTES));
  }

  /** A forked run counts only if it used at most half of what is allowed. */
  private Optional<ReferenceRun> runForked(ProblemProgram reference, Content input) {
    Limits allowed = allowed(reference);
    Launch launch = new Launch(reference.compile(), List.of(), allowed);
    long timeMs = Math.min(MAX_FORKED_MS, allowed.timeMs() / 2 + 1);
    if (servers.run(programs.isolation(), launch, input, timeMs)
        instanceof ServerReply.Finished finished) {
      return finished
          .usageWithinHalfOf(allowed)
          .map(usage -> new ReferenceRun(usage, Content.of(PlainText.of(finished.output()))));
    }
    return Optional.empty();
  }

  private ReferenceRun runFresh(ProblemProgram reference, Content input) {
    Limits allowed = allowed(reference);
    ReferenceRun run = runOnce(reference.compile(), input, allowed);
    // A narrow miss may come from the load on this host.
    return run.measured().succeeded() && isTooSlow(run.measured(), allowed)
        ? runOnce(reference.compile(), input, allowed)
        : run;
  }

  private ReferenceRun runOnce(Program program, Content input, Limits allowed) {
    return programs
        .engine()
        .processes()
        .run(
            new Launch(program, List.of(), allowed),
            input,
            (measured, output) ->
                new ReferenceRun(
                    measured, Content.of(PlainText.of(output.readNBytes((int) MAX_ANSWER_BYTES)))));
  }

  private static boolean isTooSlow(Measurements run, Limits allowed) {
    return run.cpuUs() > allowed.timeMs() * 1000 || run.stop() == Measurements.Stop.WALL;
  }

  private Optional<Fault> faultOf(ReferenceRun run, Limits allowed, TestCase test) {
    Measurements measured = run.measured();
    if (isTooSlow(measured, allowed)) {
      return Optional.of(Fault.TOO_SLOW);
    }
    if (measured.stop() == Measurements.Stop.MEMORY) {
      return Optional.of(Fault.NEAR_MEMORY_LIMIT);
    }
    if (measured.stop() == Measurements.Stop.OUTPUT) {
      return Optional.of(Fault.TOO_LONG);
    }
    if (!measured.succeeded()) {
      return Optional.of(Fault.CRASHES);
    }
    try {
      return programs
          .checker()
          .check(test, run.output().bytes())
          .difference()
          .map(any -> Fault.DISAGREES);
    } catch (JudgeFailureException checkerFailed) {
      return Optional.of(Fault.CHECKER_FAILS);
    }
  }
}

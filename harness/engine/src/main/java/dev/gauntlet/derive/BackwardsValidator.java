package dev.gauntlet.derive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.gauntlet.cache.Content;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.program.Compilation;
import dev.gauntlet.program.Program;
import dev.gauntlet.program.Source;
import dev.gauntlet.run.Engine;
import dev.gauntlet.run.Launch;
import dev.gauntlet.run.ServerReply;
import dev.gauntlet.sandbox.Measurements;
import dev.gauntlet.status.JudgeFailureException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A testlib validator that is compiled against backwards.cpp, so that it writes an input where it
 * would read one. Each run is in a box, and does one of three things:
 *
 * <ul>
 *   <li>It <i>traces</i> a valid input, and lists each value with its site and bounds.
 *   <li>It <i>draws</i> an input by a {@link DrawPlan}.
 *   <li>It <i>repairs</i> a changed trace: it clamps values to their bounds, drops those that are
 *       left over, and adds those that are missing.
 * </ul>
 *
 * <p>The validator's own checks still run. A reply is a line with a {@link Status} and a size, and
 * then a body.
 */
final class BackwardsValidator {
  private static final String MAIN_FILE = "backwards.cpp";
  private static final String VALIDATOR_FILE = "backwards_validator.h";
  private static final Map<String, byte[]> OWN_FILES =
      Stream.of(".cpp", "_request.h", "_random.h", "_pattern.h", "_draw.h", "_stream.h")
          .map(suffix -> "backwards" + suffix)
          .collect(Collectors.toUnmodifiableMap(name -> name, BackwardsValidator::resource));
  private static final Pattern NUMBER = Pattern.compile("\\d{1,18}");
  private static final Pattern FIRST_LINE =
      Pattern.compile("(VALID|REFUSED|REFUSED_RECORDS|REFUSED_HEADER|TOO_LARGE) (\\d{1,18})\n");
  private static final int MAX_FIRST_LINE_BYTES = 40;
  private static final Limits LIMITS = new Limits(5000, 1024, 128 << 20, 1);

  private final Engine engine;
  private final Program program;
  private final DerivedInputs.Server server;

  enum Status {
    /** The body is the input or the trace. */
    VALID,
    /** The body lists the records that broke a rule, which can be drawn again. */
    REFUSED_RECORDS,
    /** The sizes, or other values that are read only once, broke a rule. */
    REFUSED_HEADER,
    REFUSED,
    TOO_LARGE,
    OUT_OF_TIME
  }

  /**
   * @param drawnBytes how much of an input was written before the run ended
   */
  record Reply(Status status, long drawnBytes, byte[] body) {
    List<Long> refusedRecords() {
      return text()
          .lines()
          .filter(line -> NUMBER.matcher(line).matches())
          .map(Long::valueOf)
          .toList();
    }

    String text() {
      return new String(body, ISO_8859_1);
    }
  }

  private BackwardsValidator(Engine engine, Program program, DerivedInputs.Server server) {
    this.server = server;
    this.engine = engine;
    this.program = program;
  }

  /** Returns empty if the validator uses a part of testlib that cannot be run backwards. */
  static Optional<BackwardsValidator> compile(Engine engine, Source validator, String mainFile) {
    Compilation compiled =
        engine.compiler().compileWithToolkit(source(validator, mainFile), Optional.of(MAIN_FILE));
    return compiled instanceof Program program
        ? Optional.of(
            new BackwardsValidator(engine, program, (launch, request) -> new ServerReply.Lost()))
        : Optional.empty();
  }

  /** Returns the same validator, which tries each run on this server before a fresh process. */
  BackwardsValidator servedBy(DerivedInputs.Server other) {
    return new BackwardsValidator(engine, program, other);
  }

  static Source source(Source validator, String mainFile) {
    Map<String, byte[]> files = new TreeMap<>(validator.files());
    files.put(VALIDATOR_FILE, files.remove(mainFile));
    files.putAll(OWN_FILES);
    return validator.withFiles(files).startingIn(Optional.of(MAIN_FILE));
  }

  private static byte[] resource(String name) {
    try (InputStream in = BackwardsValidator.class.getResourceAsStream(name)) {
      return Objects.requireNonNull(in, name).readAllBytes();
    } catch (IOException e) {
      throw new JudgeFailureException(
          "cannot read Gauntlet's own jar", e, "Build or install it again.");
    }
  }

  Optional<Trace> trace(Content input) {
    Request request = new Request(Request.Mode.TRACE);
    request.add(new String(input.bytes(), ISO_8859_1));
    try {
      return runIfValid(request)
          .map(reply -> Trace.parse(reply.text()))
          .filter(trace -> !trace.reads().isEmpty());
    } catch (IllegalArgumentException | IndexOutOfBoundsException validatorPrintedItsOwnText) {
      return Optional.empty();
    }
  }

  Reply draw(DrawPlan plan) {
    return run(plan.toRequest());
  }

  Optional<Content> repair(List<Read> reads) {
    Request request = new Request(Request.Mode.REPAIR);
    request.addAll(
        reads,
        read -> {
          request.add(read.site(), read.line());
          request.add(read.text());
        });
    return runIfValid(request).map(reply -> Content.of(reply.body()));
  }

  private Optional<Reply> runIfValid(Request request) {
    return Optional.of(run(request)).filter(reply -> reply.status() == Status.VALID);
  }

  private Reply run(Request request) {
    Launch launch = new Launch(program, List.of(), LIMITS);
    Content input = request.toContent();
    return server.run(launch, input) instanceof ServerReply.Finished finished
        ? parse(finished.output())
        : engine.processes().run(launch, input, this::readReply);
  }

  /** A validator that goes on after a failed check may crash, which is one more way to refuse. */
  private Reply readReply(Measurements run, InputStream output) throws IOException {
    if (run.stop() == Measurements.Stop.CPU || run.stop() == Measurements.Stop.WALL) {
      return new Reply(Status.OUT_OF_TIME, 0, new byte[0]);
    }
    return parse(run.succeeded() ? output.readAllBytes() : new byte[0]);
  }

  private static Reply parse(byte[] all) {
    Matcher line =
        FIRST_LINE.matcher(new String(Arrays.copyOf(all, MAX_FIRST_LINE_BYTES), ISO_8859_1));
    return line.lookingAt()
        ? new Reply(
            Status.valueOf(line.group(1)),
            Long.parseLong(line.group(2)),
            Arrays.copyOfRange(all, line.end(), all.length))
        : new Reply(Status.REFUSED, 0, new byte[0]);
  }
}

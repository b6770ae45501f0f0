package dev.gauntlet.doctor;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.cache.Content;
import dev.gauntlet.language.Language;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.program.Compilation;
import dev.gauntlet.program.Program;
import dev.gauntlet.program.Source;
import dev.gauntlet.run.Engine;
import dev.gauntlet.run.Launch;
import dev.gauntlet.sandbox.Measurements;
import dev.gauntlet.status.JudgeFailureException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * What this host can do, found by compiling and running real programs in the sandbox.
 *
 * @param benchmarkMs the CPU time of a fixed piece of work, by which workers are compared
 */
public record HostCapabilities(List<Language> languages, long benchmarkMs) {
  private static final int RUNS = 3;
  private static final Limits LIMITS = Limits.DEFAULT.withTimeMs(30_000).withMemoryMb(64);

  /** Arithmetic, branches and scattered reads, as solutions have them. */
  private static final String BENCHMARK =
      """
      public class Main {
        public static void main(String[] args) {
          int[] table = new int[1 << 16];
          long x = 1;
          for (int i = 0; i < 20_000_000; i++) {
            x = x * 6364136223846793005L + table[(int) (x >>> 48)] + 1;
            if ((x >>> 61) == 0) {
              table[i & 0xffff]++;
            }
          }
          System.out.println(x);
        }
      }
      """;

  public HostCapabilities {
    languages = List.copyOf(languages);
  }

  /**
   * Throws {@link JudgeFailureException} if not even Java runs. Every other language that does not
   * run gets a note.
   */
  public static HostCapabilities measure(Engine engine, Consumer<String> notes) {
    Source source = Source.of(Map.of("Main.java", BENCHMARK.getBytes(UTF_8)));
    Compilation compiled = engine.compiler().compile(source);
    if (compiled instanceof Compilation.Failure failure) {
      throw new JudgeFailureException(
          "the compiler rejects a right program: " + failure.message(), "");
    }
    long minUs = Long.MAX_VALUE;
    for (int i = 0; i < RUNS; i++) {
      minUs = Math.min(minUs, run((Program) compiled, engine).cpuUs());
    }
    List<Language> working = new ArrayList<>();
    for (Language language : engine.languages().all()) {
      try {
        Optional<Program> probe =
            language.isJava() ? Optional.empty() : engine.compiler().probe(language);
        probe.ifPresent(program -> run(program, engine));
        working.add(language);
      } catch (JudgeFailureException failure) {
        notes.accept("No jobs in " + language.name() + " are taken: " + failure.getMessage());
      }
    }
    return new HostCapabilities(working, Math.max(1, minUs / 1000));
  }

  private static Measurements run(Program program, Engine engine) {
    Measurements run =
        engine.processes().measure(new Launch(program, List.of(), LIMITS), Content.empty());
    if (!run.succeeded()) {
      throw new JudgeFailureException(
          "a right program fails in the sandbox", "Run 'gauntlet doctor' on this host.");
    }
    return run;
  }

  /** Throws {@link JudgeFailureException} if one of these languages no longer works. */
  public void requireStillIn(HostCapabilities now) {
    List<String> still = now.languages().stream().map(Language::id).toList();
    for (Language language : languages) {
      if (!still.contains(language.id())) {
        throw new JudgeFailureException(
            language.name() + " has stopped working here", language.install());
      }
    }
  }
}

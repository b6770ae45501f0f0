package dev.gauntlet.run;

import dev.gauntlet.cache.Cache;
import dev.gauntlet.language.Jdk;
import dev.gauntlet.language.Languages;
import dev.gauntlet.language.Toolchains;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.program.Program;
import dev.gauntlet.program.ProgramCompiler;
import dev.gauntlet.program.Source;
import dev.gauntlet.sandbox.Cores;
import dev.gauntlet.sandbox.Sandbox;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/**
 * All that it takes to compile and run programs on this host. One serves a whole command, from any
 * number of threads.
 *
 * @param cold whether every run gets a fresh process
 */
public record Engine(
    Cache cache,
    Sandbox sandbox,
    Cores cores,
    Jdk jdk,
    ProgramCompiler compiler,
    ProcessRunner runner,
    boolean cold)
    implements AutoCloseable {

  public static Engine open(Map<String, String> environment, int jobs, boolean cold) {
    Cache cache = new Cache(Cache.location(environment));
    Sandbox sandbox = Sandbox.open(cache, environment);
    Cores cores = new Cores(jobs);
    Jdk jdk = Jdk.current();
    ProgramCompiler compiler =
        new ProgramCompiler(cache, sandbox, cores, jdk, new Toolchains(jdk, environment));
    ProcessRunner runner = new ProcessRunner(cache, sandbox, cores, jdk, compiler);
    Engine engine = new Engine(cache, sandbox, cores, jdk, compiler, runner, cold);
    engine.requireHidden(cache.root());
    return engine;
  }

  /** The same engine, but with a fresh process for every run. Close only one of the two. */
  public Engine asCold() {
    return new Engine(cache, sandbox, cores, jdk, compiler, runner, true);
  }

  /** Starts in the background on what a solution's first run would otherwise wait for. */
  public void prepare(Source solution, Limits limits) {
    compiler.compileAhead(
        solution,
        program -> {
          if (program.language().isJava()) {
            cores.withOneCore(() -> runner.startup(limits));
          }
        });
  }

  /** Empty if the program has to run cold. */
  public Optional<WarmProgram> warm(Program program) {
    return cold || program.folder().isPresent() ? Optional.empty() : WarmProgram.of(program);
  }

  public WarmPool pool(Program program, Limits limits) {
    return new WarmPool(runner, warm(program), program.language().scale(limits));
  }

  /** For one of a problem's own programs, whose output nothing checks. */
  public WarmPool trustedPool(Program program, Limits limits) {
    return new WarmPool(runner, warm(program).filter(WarmProgram::plain), limits);
  }

  /** Refuses a folder of answers that lies where every solution may read. */
  public void requireHidden(Path folder) {
    compiler.toolchains().requireHidden(folder);
  }

  public Languages languages() {
    return compiler.toolchains().languages();
  }

  @Override
  public void close() {
    compiler.close();
  }
}

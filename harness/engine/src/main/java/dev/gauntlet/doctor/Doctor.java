package dev.gauntlet.doctor;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.cache.Content;
import dev.gauntlet.cache.Hash;
import dev.gauntlet.diagnostic.IoErrors;
import dev.gauntlet.language.Language;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.program.Compilation;
import dev.gauntlet.program.Program;
import dev.gauntlet.program.Source;
import dev.gauntlet.run.Engine;
import dev.gauntlet.run.Launch;
import dev.gauntlet.run.StartupCost;
import dev.gauntlet.sandbox.Box;
import dev.gauntlet.sandbox.Measurements;
import dev.gauntlet.sandbox.SandboxBackend;
import dev.gauntlet.status.JudgeFailureException;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Finds out what protects this host, by starting real boxes that try things on decoys. */
public final class Doctor {
  private static final Limits SHORT = Limits.DEFAULT.withTimeMs(200).withMemoryMb(64);
  private static final Limits LONG = Limits.DEFAULT.withTimeMs(10_000).withMemoryMb(64);
  private static final String UNSAFE_HOST =
      "Do not judge untrusted code here, and report this as a bug.";

  private final Engine engine;
  private final List<Check> checks = new ArrayList<>();

  public enum Status {
    OK,
    /** Something is weaker than it could be, and judging is still safe. */
    NOTE,
    FAILED
  }

  public record Check(String name, Status status, String detail, String remedy) {}

  private Doctor(Engine engine) {
    this.engine = engine;
  }

  public static List<Check> examine(Map<String, String> environment) {
    List<Check> checks = new ArrayList<>();
    try (Engine engine = Engine.open(environment, 1)) {
      Doctor doctor = new Doctor(engine);
      try {
        doctor.examineHost();
        doctor.examineBox();
        doctor.examineLanguages();
      } finally {
        checks.addAll(doctor.checks);
      }
    } catch (JudgeFailureException e) {
      checks.add(
          new Check("sandbox", Status.FAILED, e.diagnostic().message(), e.diagnostic().remedy()));
    } catch (IOException e) {
      checks.add(new Check("sandbox", Status.FAILED, IoErrors.reason(e), ""));
    }
    return checks;
  }

  private void examineHost() {
    ok("java", engine.jdk().version() + " in " + engine.jdk().home());
    ok("cache", engine.cache().root().toString());
    if (engine.sandbox().backend() instanceof SandboxBackend.Landlock landlock) {
      String detail = "Landlock, version " + landlock.version();
      checks.add(
          landlock.version() >= 6
              ? new Check("file wall", Status.OK, detail, "")
              : new Check(
                  "file wall",
                  Status.NOTE,
                  detail + "; only seccomp blocks signals and sockets",
                  "Linux 6.12 or later adds a second barrier for both."));
    } else {
      ok("file wall", "bubblewrap");
    }
    if (!Files.exists(Path.of("/proc/self/schedstat"))) {
      checks.add(
          new Check(
              "busy host",
              Status.NOTE,
              "waits for a core cannot be measured, so they count towards the wall limit",
              "Use a kernel built with CONFIG_SCHED_INFO, or keep the host quiet."));
    }
  }

  private void examineBox() throws IOException {
    Program probe = compileProbe();
    StartupCost startup = engine.processes().startup(probe.language(), Limits.DEFAULT);
    ok(
        "start-up",
        "a JVM takes "
            + startup.cpuUs() / 1000
            + " ms and "
            + startup.memoryKb() / 1024
            + " MB, which no solution is charged for");
    Path decoy =
        engine.cache().store("doctor", Hash.ofParts("decoy"), out -> out.write('x')).path();
    try (ServerSocket listener = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      List<String> arguments =
          List.of("reach", decoy.toString(), Integer.toString(listener.getLocalPort()));
      String refused =
          engine
              .processes()
              .run(
                  new Launch(probe, arguments, LONG),
                  Content.empty(),
                  (run, out) -> new String(out.readAllBytes(), UTF_8));
      List<String> names = refused.lines().toList();
      expect("read", names.contains("read"), "files outside the JDK cannot be read");
      expect("write", names.contains("write"), "files cannot be written");
      expect("change", names.contains("change"), "modes and times cannot be changed");
      expect("processes", names.contains("process"), "no process can be started");
      expect("network", names.contains("socket"), "no socket can be opened");
      expect("environment", names.contains("environment"), "no variable is inherited");
    }
    expectStop(probe, "time", SHORT, Measurements.Stop.CPU, "a spinning program is stopped");
    expectStop(probe, "memory", LONG, Measurements.Stop.MEMORY, "memory off the heap is limited");
    expectStop(probe, "heap", LONG, Measurements.Stop.MEMORY, "a full heap is seen from outside");
    expectStop(probe, "output", LONG, Measurements.Stop.OUTPUT, "a flood is cut off");
    expectStop(probe, "threads", LONG, Measurements.Stop.THREADS, "at most " + Box.MAX_THREADS);
  }

  /** A language that does not work is only a note: the others can still be judged. */
  private void examineLanguages() {
    for (Language language : engine.languages().all()) {
      if (language.isJava()) {
        continue;
      }
      try {
        String tool = engine.compiler().toolchains().of(language).tool();
        engine.processes().startup(language, Limits.DEFAULT);
        String factor =
            language.timeFactor() == 1 ? "" : ", with " + language.timeFactor() + " times the time";
        String state =
            language.probe().isPresent() ? " works, by " : " has no probe to try; it uses ";
        ok(language.id(), language.name() + state + tool + factor);
      } catch (JudgeFailureException e) {
        checks.add(
            new Check(
                language.id(), Status.NOTE, e.diagnostic().message(), e.diagnostic().remedy()));
      }
    }
  }

  private Program compileProbe() throws IOException {
    try (InputStream in = Doctor.class.getResourceAsStream("/doctor/Probe.java")) {
      Source source = Source.of(Map.of("Probe.java", Objects.requireNonNull(in).readAllBytes()));
      Compilation compiled = engine.compiler().compile(source);
      if (compiled instanceof Compilation.Failure failure) {
        throw new JudgeFailureException(
            "the compiler rejects a right program: " + failure.message(), UNSAFE_HOST);
      }
      return (Program) compiled;
    }
  }

  private void expectStop(
      Program probe, String name, Limits limits, Measurements.Stop stop, String detail) {
    Measurements run =
        engine.processes().measure(new Launch(probe, List.of(name), limits), Content.empty());
    expect(name, run.stop() == stop, detail);
  }

  private void expect(String name, boolean held, String detail) {
    checks.add(
        held
            ? new Check(name, Status.OK, detail, "")
            : new Check(name, Status.FAILED, "not in force: " + detail, UNSAFE_HOST));
  }

  private void ok(String name, String detail) {
    checks.add(new Check(name, Status.OK, detail, ""));
  }
}

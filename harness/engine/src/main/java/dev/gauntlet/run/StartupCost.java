package dev.gauntlet.run;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.gauntlet.cache.Cache;
import dev.gauntlet.cache.Content;
import dev.gauntlet.cache.Hash;
import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.sandbox.Box;
import dev.gauntlet.sandbox.Measurements;
import dev.gauntlet.sandbox.Sandbox;
import dev.gauntlet.sandbox.SandboxBackend;
import dev.gauntlet.status.JudgeFailureException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** What a runtime uses to run a program that does nothing. No solution is charged for it. */
public record StartupCost(long cpuUs, long memoryKb) {
  private static final int RUNS = 3;

  /** Measured once per boot of a host, since a cache may move between machines. */
  static StartupCost of(Box idle, Sandbox sandbox, Cache cache) {
    return of(idle.command().toString(), idle, sandbox, cache);
  }

  static StartupCost of(String runtime, Box idle, Sandbox sandbox, Cache cache) {
    String key =
        Hash.ofParts(runtime, bootId(), sandbox.backend() instanceof SandboxBackend.Landlock);
    Content stored =
        cache.getOrCreate(
            "startup",
            key,
            out -> {
              StartupCost cost = measure(idle, sandbox);
              out.write((cost.cpuUs + " " + cost.memoryKb).getBytes(US_ASCII));
            });
    String[] fields = new String(stored.bytes(), US_ASCII).split(" ");
    return new StartupCost(Long.parseLong(fields[0]), Long.parseLong(fields[1]));
  }

  private static StartupCost measure(Box idle, Sandbox sandbox) {
    long cpuUs = Long.MAX_VALUE;
    long memoryKb = 0;
    for (int i = 0; i < RUNS; i++) {
      Measurements run = requireSuccess(idle, sandbox);
      cpuUs = Math.min(cpuUs, run.cpuUs());
      memoryKb = Math.max(memoryKb, run.memoryKb());
    }
    return new StartupCost(cpuUs, memoryKb);
  }

  static Measurements requireSuccess(Box idle, Sandbox sandbox) {
    Measurements run = sandbox.run(idle, Content.empty(), (measured, output) -> measured);
    if (!run.succeeded()) {
      throw new JudgeFailureException(
          "an empty program does not run in the sandbox (exit code "
              + run.exitCode()
              + ", signal "
              + run.signal()
              + "): "
              + SafeText.lines(SafeText.clip(run.errors().strip(), 500)),
          "Check that the host has the memory for this limit; 'gauntlet doctor' checks the rest.");
    }
    return run;
  }

  private static String bootId() {
    try {
      return Files.readString(Path.of("/proc/sys/kernel/random/boot_id"));
    } catch (IOException hidden) {
      return System.getProperty("os.version");
    }
  }

  Measurements takenFrom(Measurements gross, Measurements.Stop stop) {
    return new Measurements(
        stop,
        gross.exitCode(),
        gross.signal(),
        Math.max(0, gross.cpuUs() - cpuUs),
        gross.wallUs(),
        Math.max(0, gross.memoryKb() - memoryKb),
        gross.errors());
  }
}

package dev.gauntlet.cli;

import dev.gauntlet.Gauntlet;
import dev.gauntlet.broker.BrokerAddress;
import dev.gauntlet.broker.Worker;
import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.doctor.Doctor;
import dev.gauntlet.doctor.HostCapabilities;
import dev.gauntlet.grade.result.Host;
import dev.gauntlet.status.JudgeFailureException;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Judge the submissions that 'grade --broker' hands out.",
    sortOptions = false,
    customSynopsis = "gauntlet worker --broker URI [OPTIONS]",
    footer = {
      "",
      "Examples:",
      "  gauntlet worker --broker amqps://USER:PASSWORD@broker.example.edu",
      "  gauntlet worker --jobs 4 --name lab-07",
      "",
      "Ctrl-C or SIGTERM stops it, once the running jobs are finished."
    })
final class WorkerCommand implements Callable<Integer> {
  /** A user who cannot wait for the running jobs sends SIGKILL, and other workers take them. */
  private static final Duration GRACE = Duration.ofDays(1);

  private final Invocation invocation;

  @Mixin BrokerOption broker = new BrokerOption();

  @Option(
      names = {"-j", "--jobs"},
      paramLabel = "N",
      description = "Judge N submissions at once. The default, and the maximum, is one per core.")
  int jobs = Integer.MAX_VALUE;

  @Option(
      names = "--name",
      paramLabel = "NAME",
      description = "What results call this worker. The default is HOST/PID.")
  @Nullable String name;

  WorkerCommand(Invocation invocation) {
    this.invocation = invocation;
  }

  @Override
  public Integer call() {
    BrokerAddress address =
        broker
            .address(invocation)
            .orElseThrow(
                () -> usage("a worker needs a broker", "Give --broker, or set GAUNTLET_BROKER."));
    if (jobs < 1) {
      throw usage("--jobs must be 1 or more, not " + jobs, "");
    }
    if (name != null && !name.matches("\\P{C}{1,100}")) {
      throw usage("--name must be 1 to 100 visible characters", "");
    }
    requireSandbox();
    Consumer<String> log = invocation.terminal()::note;
    return GracefulShutdown.run(
        GRACE,
        stop -> {
          try (Gauntlet gauntlet = invocation.open(jobs)) {
            HostCapabilities capabilities = gauntlet.capabilities(log);
            Host machine = Host.local(Installation.version(), gauntlet.jdk());
            String defaultName = machine.name() + "/" + ProcessHandle.current().pid();
            Host host =
                machine.asWorker(
                    Objects.requireNonNullElse(name, defaultName), capabilities.benchmarkMs());
            new Worker(address, gauntlet, invocation.cache(), host, capabilities, log).serve(stop);
            return ExitCode.OK;
          }
        });
  }

  private void requireSandbox() {
    for (Doctor.Check check : Doctor.examine(invocation.environment())) {
      if (check.status() == Doctor.Status.FAILED) {
        throw new JudgeFailureException(
            "this host takes no jobs: " + check.detail(), check.remedy());
      }
    }
  }

  private static BadInputException usage(String message, String remedy) {
    return new BadInputException(Place.NOWHERE, message, remedy);
  }
}

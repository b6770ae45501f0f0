package dev.gauntlet.cli;

import dev.gauntlet.broker.BrokerAddress;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flag that names a broker. */
final class BrokerOption {
  @Option(
      names = "--broker",
      paramLabel = "URI",
      description =
          "The RabbitMQ that joins grade and its workers, as amqp[s]://USER:PASSWORD@HOST."
              + " GAUNTLET_BROKER does the same, and keeps the password out of the process list.")
  @Nullable String uri;

  /** An empty flag overrides the variable. */
  Optional<BrokerAddress> address(Invocation invocation) {
    String text = uri != null ? uri : invocation.environment().getOrDefault("GAUNTLET_BROKER", "");
    return text.isBlank()
        ? Optional.empty()
        : Optional.of(BrokerAddress.parse(text, invocation.workingDirectory()));
  }
}

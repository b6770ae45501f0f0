package dev.gauntlet.broker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.testing.GauntletCli;
import dev.gauntlet.testing.GauntletCli.Outcome;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BrokerAddressTest {
  @TempDir Path folder;

  @Test
  void whatIsLeftOutHasItsUsualValue() {
    assertThat(BrokerAddress.parse("amqp://host/", folder))
        .isEqualTo(new BrokerAddress(false, "guest", "guest", "host", 5672, "/", Optional.empty()));
    assertThat(BrokerAddress.parse("amqps://u:p@[::1]", folder)).hasToString("amqps://[::1]:5671");
  }

  @Test
  void aPasswordMayHoldAnyCharacterAndIsNeverShown() {
    BrokerAddress address =
        BrokerAddress.parse("amqps://a%40b:p@:/?#+ %25@my_host:1/v%2F1?cacertfile=ca.pem", folder);

    assertThat(address)
        .isEqualTo(
            new BrokerAddress(
                true,
                "a@b",
                "p@:/?#+ %",
                "my_host",
                1,
                "v/1",
                Optional.of(folder.resolve("ca.pem"))))
        .hasToString("amqps://my_host:1/v/1");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "worker --broker http://u:s3cret@127.0.0.1",
        "worker --broker u:s3cret@127.0.0.1",
        "worker --broker amqp://u:s3cret",
        "worker --broker amqp://s3cret@127.0.0.1",
        "worker --broker amqp://u:s3cret%@127.0.0.1",
        "worker --broker amqp://u:s3cret@127.0.0.1:70000",
        "worker --broker amqp://u:p@127.0.0.1?password=s3cret",
        "worker --broker amqps://u:s3cret@127.0.0.1?verify=verify_none",
        "worker --broker amqp://u:s3cret@127.0.0.1?cacertfile=ca.pem",
        "worker amqp://u:s3cret@127.0.0.1",
        "worker --jobs amqp://u:s3cret@127.0.0.1",
        "worker --brokr=amqp://u:s3cret@127.0.0.1",
        "amqp://u:s3cret=x@127.0.0.1",
        "grade boj9328 amqp://u:s3cret@127.0.0.1 --out out",
        "grade amqp://u:s3cret@127.0.0.1 . --out out",
        "judge boj9328 A.java --broker amqp://u:s3cret@127.0.0.1"
      })
  void aMistypedOrMisplacedAddressIsAnErrorThatDoesNotShowThePassword(String command) {
    Outcome outcome = GauntletCli.in(folder).run(command.split(" "));

    assertThat(outcome.exitCode()).isEqualTo(2);
    assertThat(outcome.out() + outcome.err()).contains("error").doesNotContain("s3cret");
  }

  @Test
  void anAbsentBrokerIsAFaultAtOnceAndAnEmptyFlagGradesHere() throws IOException {
    try (Socket reserved = new Socket()) {
      reserved.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
      String place = "127.0.0.1:" + reserved.getLocalPort();
      GauntletCli gauntlet =
          GauntletCli.in(folder)
              .withSumProblem()
              .with("GAUNTLET_BROKER", "amqp://u:s3cret@" + place);
      gauntlet.write("class/ann/Main.java", GauntletCli.solution("System.out.println(a + b);"));

      Outcome absent = gauntlet.run("grade", "sum", "class", "--out", "out");
      Outcome here = gauntlet.run("grade", "sum", "class", "--out", "out", "--broker", "");

      assertThat(absent.exitCode()).isEqualTo(3);
      assertThat(absent.err())
          .contains("cannot reach the broker at amqp://" + place)
          .doesNotContain("s3cret");
      assertThat(here.exitCode()).isZero();
    }
  }

  @Test
  void aWorkerNeedsABroker() {
    Outcome outcome = GauntletCli.in(folder).run("worker");

    assertThat(outcome.exitCode()).isEqualTo(2);
    assertThat(outcome.err()).contains("GAUNTLET_BROKER");
  }
}

package dev.gauntlet.broker;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.testing.GauntletCli.Outcome;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** TLS, passwords, and what a solution can learn of the broker. */
class SecrecyIT extends Cluster {

  private String tls(String host, String parameters) {
    gauntlet.write("authority.pem", broker.certificate);
    String place = host + ":" + broker.tlsPort + "/" + virtualHost;
    return "amqps://course:" + TestBroker.PASSWORD + "@" + place + parameters;
  }

  private String refusal(String address) {
    submit("class/ann", RIGHT);
    Outcome outcome = gauntlet.run("grade", "sum", "class", "--out", "out", "--broker", address);
    assertThat(outcome.exitCode()).as(outcome.toString()).isEqualTo(2);
    assertThat(outcome.toString()).doesNotContain("s3cret");
    return outcome.err();
  }

  @Test
  void overTlsASolutionFindsNoWayToTheBrokerAndNoFileHoldsThePassword() throws Exception {
    uri = tls("localhost", "?cacertfile=authority.pem");
    submit(
        "class/ann",
        "try { new java.net.Socket(\"127.0.0.1\", "
            + broker.port
            + "); a++; } catch (IOException refused) {}"
            + "if (System.getenv(\"GAUNTLET_BROKER\") != null) a++;"
            + RIGHT);
    Running worker = workerProcess("one");
    Running grading = grade();

    grading.awaitExit(0);

    assertThat(verdicts()).isEqualTo(Map.of("ann", "AC"));
    assertThat(worker.text()).contains("amqps://localhost:" + broker.tlsPort);
    assertThat(results("out").at("/results/0/hosts/0/benchmarkMs").asLong()).isPositive();
    try (Stream<Path> all = Files.walk(folder)) {
      for (Path file : all.filter(Files::isRegularFile).toList()) {
        assertThat(Files.readString(file, ISO_8859_1)).as("%s", file).doesNotContain("s3cret");
      }
    }
  }

  @Test
  void aCertificateForAnotherHostOrFromAnUnknownAuthorityIsRefused() {
    assertThat(refusal(tls("127.0.0.1", "?cacertfile=authority.pem")))
        .contains("cannot be trusted", "matching IP address 127.0.0.1");
    assertThat(refusal(tls("localhost", "")))
        .contains("cannot be trusted", "valid certification path", "?cacertfile=FILE");
  }

  @Test
  void aWrongPasswordOrVirtualHostIsNamedAsSuch() {
    assertThat(refusal(uri.replace("+word", "+typo"))).contains("refuses the user or the password");
    assertThat(refusal(uri + "-none")).contains("Check the virtual host");
  }
}

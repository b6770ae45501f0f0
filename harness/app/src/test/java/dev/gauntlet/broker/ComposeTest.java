package dev.gauntlet.broker;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.gauntlet.testing.GauntletCli;
import java.io.IOException;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.Test;

class ComposeTest {
  private final JsonNode services =
      new YAMLMapper()
          .readTree(GauntletCli.HOME.resolve("docker/compose.yaml").toFile())
          .get("services");

  ComposeTest() throws IOException {}

  @Test
  void thePasswordHasNoDefaultAndThePortIsOnLoopback() {
    String required = "${GAUNTLET_BROKER_PASSWORD:?";

    assertThat(services.at("/broker/environment/RABBITMQ_DEFAULT_PASS").asText())
        .startsWith(required);
    assertThat(services.at("/worker/environment/GAUNTLET_BROKER").asText())
        .startsWith("amqp://gauntlet:" + required);
    assertThat(services.at("/broker/ports"))
        .allMatch(port -> port.asText().contains(":-127.0.0.1:"));
  }

  @Test
  void theWorkersCommandLacksNothingButThatAddress() {
    String[] words =
        StreamSupport.stream(services.at("/worker/command").spliterator(), false)
            .map(JsonNode::asText)
            .toArray(String[]::new);

    assertThat(GauntletCli.in(GauntletCli.HOME).run(words).err())
        .contains("a worker needs a broker");
  }
}

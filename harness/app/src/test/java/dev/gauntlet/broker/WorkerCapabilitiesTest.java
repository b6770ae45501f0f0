package dev.gauntlet.broker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.Gauntlet;
import dev.gauntlet.broker.protocol.RequiredLanguages;
import dev.gauntlet.doctor.HostCapabilities;
import dev.gauntlet.language.Language;
import dev.gauntlet.testing.GauntletCli;
import dev.gauntlet.testing.GauntletCli.Outcome;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class WorkerCapabilitiesTest {
  @TempDir Path folder;

  private GauntletCli withLanguages(String yaml) {
    GauntletCli gauntlet = GauntletCli.in(folder);
    return gauntlet.with("GAUNTLET_LANGUAGES", gauntlet.write("languages.yaml", yaml).toString());
  }

  @Test
  @Timeout(60)
  void aHostWithoutASandboxNeverConnects() throws IOException {
    try (Socket reserved = new Socket()) {
      reserved.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
      Outcome outcome =
          GauntletCli.in(folder)
              .with("GAUNTLET_SANDBOX", "bubblewrap")
              .with("PATH", folder.toString())
              .run("worker", "--broker", "amqp://127.0.0.1:" + reserved.getLocalPort());

      assertThat(outcome.exitCode()).isEqualTo(3);
      assertThat(outcome.err()).contains("this host takes no jobs").doesNotContain("connection");
    }
  }

  @Test
  void aLanguageWhoseToolsAreMissingIsNotOffered() {
    List<String> notes = new ArrayList<>();
    try (Gauntlet engine = withLanguages("cpp: {compile: [no-such-g++, '{files}']}\n").open()) {
      HostCapabilities capabilities = engine.capabilities(notes::add);

      assertThat(capabilities.languages()).map(Language::id).contains("java").doesNotContain("cpp");
      assertThat(notes).anyMatch(note -> note.startsWith("No jobs in C++ are taken"));
    }
  }

  @Test
  void aLanguageWithAnotherTimeFactorHasAnotherQueue() {
    try (Gauntlet defaultName = GauntletCli.in(folder).open();
        Gauntlet lenient = withLanguages("python3: {time_factor: 7}\n").open()) {
      assertThat(key(lenient, "python3")).isNotEqualTo(key(defaultName, "python3"));
      assertThat(key(lenient, "java"))
          .isEqualTo(key(defaultName, "java"))
          .startsWith("java" + Runtime.version().feature());
    }
  }

  private static String key(Gauntlet engine, String id) {
    return RequiredLanguages.of(engine.languages().byId(id).stream().toList(), engine).key();
  }
}

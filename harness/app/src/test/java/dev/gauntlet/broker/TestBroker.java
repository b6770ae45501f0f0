package dev.gauntlet.broker;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.gauntlet.testing.Containers;
import dev.gauntlet.testing.ExternalCommand;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.testcontainers.containers.GenericContainer;
import org.testcontainers.containers.wait.strategy.Wait;
import org.testcontainers.images.builder.Transferable;

/**
 * One real RabbitMQ for all tests, each of which gets a virtual host of its own. It shares the
 * host's network, so everything in it listens on loopback. Its image is $GAUNTLET_RABBITMQ_IMAGE,
 * or else Debian's package on $BASE_IMAGE.
 */
final class TestBroker implements AutoCloseable {
  static final String PASSWORD = "s3cret:/p@ss+word";
  static final int MAX_MESSAGE_BYTES = 1 << 20;

  private static final int VIRTUAL_HOSTS = 20;
  private static final String DOCKERFILE =
      """
      ARG BASE_IMAGE
      FROM ${BASE_IMAGE}
      RUN printf '#!/bin/sh\\nexit 101\\n' >/usr/sbin/policy-rc.d && chmod +x /usr/sbin/policy-rc.d \\
       && apt-get update \\
       && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends rabbitmq-server
      ENV PATH=/usr/lib/rabbitmq/bin:/usr/bin:/bin
      """;

  final int port;
  final int tlsPort;

  /** In PEM. It is made out to localhost, and not to 127.0.0.1. */
  final String certificate;

  private final GenericContainer<?> container;
  private int used;

  TestBroker() throws Exception {
    int[] ports = freePorts(4);
    port = ports[0];
    tlsPort = ports[1];
    KeyStore keys = newKeys();
    certificate = pem("CERTIFICATE", keys.getCertificate("broker").getEncoded());
    String key = pem("PRIVATE KEY", keys.getKey("broker", "unused".toCharArray()).getEncoded());
    String settings =
        """
        listeners.tcp.1 = 127.0.0.1:%d
        listeners.ssl.1 = 127.0.0.1:%d
        ssl_options.certfile = /tmp/certificate.pem
        ssl_options.keyfile = /tmp/key.pem
        ssl_options.verify = verify_none
        max_message_size = %d
        load_definitions = /tmp/definitions.json
        log.console = true
        log.file = false
        """
            .formatted(port, tlsPort, MAX_MESSAGE_BYTES);
    container =
        Containers.container(image())
            .withCopyToContainer(Transferable.of(settings), "/tmp/rabbitmq.conf")
            .withCopyToContainer(Transferable.of(definitions()), "/tmp/definitions.json")
            .withCopyToContainer(Transferable.of(certificate), "/tmp/certificate.pem")
            .withCopyToContainer(Transferable.of(key), "/tmp/key.pem")
            .withCopyToContainer(Transferable.of("[]."), "/tmp/plugins")
            .withEnv("RABBITMQ_CONFIG_FILE", "/tmp/rabbitmq.conf")
            .withEnv("RABBITMQ_ENABLED_PLUGINS_FILE", "/tmp/plugins")
            .withEnv("RABBITMQ_NODENAME", "test@localhost")
            .withEnv("RABBITMQ_DIST_PORT", String.valueOf(ports[2]))
            .withEnv("ERL_EPMD_PORT", String.valueOf(ports[3]))
            .withEnv("ERL_EPMD_ADDRESS", "127.0.0.1")
            .withEnv("ERL_AFLAGS", "-kernel inet_dist_use_interface {127,0,0,1}")
            .withEnv("RABBITMQ_SCHEDULER_BUSY_WAIT_THRESHOLD", "none")
            .withCommand("rabbitmq-server")
            .waitingFor(Wait.forLogMessage("(?s).*Server startup complete.*", 1));
    container.start();
  }

  private static String image() {
    String named = System.getenv().getOrDefault("GAUNTLET_RABBITMQ_IMAGE", "");
    return named.isEmpty()
        ? Containers.build("gauntlet-rabbitmq").withFileFromString("Dockerfile", DOCKERFILE).get()
        : named;
  }

  private static int[] freePorts(int count) throws IOException {
    ServerSocket[] sockets = new ServerSocket[count];
    int[] ports = new int[count];
    for (int i = 0; i < count; i++) {
      sockets[i] = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
      ports[i] = sockets[i].getLocalPort();
    }
    for (ServerSocket socket : sockets) {
      socket.close();
    }
    return ports;
  }

  private static KeyStore newKeys() throws Exception {
    Path folder = Files.createTempDirectory("keys");
    Path file = folder.resolve("keys.p12");
    String keytool =
        System.getProperty("java.home")
            + "/bin/keytool -genkeypair -alias broker -keyalg RSA -dname CN=localhost"
            + " -ext san=dns:localhost -storepass unused -keystore keys.p12";
    ExternalCommand.in(folder).output((Object[]) keytool.split(" "));
    KeyStore keys = KeyStore.getInstance(file.toFile(), "unused".toCharArray());
    Files.delete(file);
    Files.delete(folder);
    return keys;
  }

  private static String pem(String kind, byte[] bytes) {
    String text = Base64.getMimeEncoder(64, "\n".getBytes(UTF_8)).encodeToString(bytes);
    return "-----BEGIN " + kind + "-----\n" + text + "\n-----END " + kind + "-----\n";
  }

  private static String definitions() throws IOException {
    List<String> names = IntStream.range(0, VIRTUAL_HOSTS).mapToObj(i -> "v" + i).toList();
    return new ObjectMapper()
        .writeValueAsString(
            Map.of(
                "users", List.of(Map.of("name", "course", "password", PASSWORD, "tags", "")),
                "vhosts", names.stream().map(name -> Map.of("name", name)).toList(),
                "permissions", names.stream().map(TestBroker::permission).toList()));
  }

  /** No more than docs/workers.md asks for. */
  private static Map<String, String> permission(String virtualHost) {
    String own = "^(gauntlet\\.|amq\\.default$)";
    return Map.of(
        "user", "course", "vhost", virtualHost, "configure", own, "write", own, "read", own);
  }

  synchronized String newVirtualHost() {
    if (used == VIRTUAL_HOSTS) {
      throw new AssertionError("raise VIRTUAL_HOSTS");
    }
    return "v" + used++;
  }

  /** Stops it, and starts it on the same disk. It is not yet up on return. */
  void restart() {
    container
        .getDockerClient()
        .restartContainerCmd(container.getContainerId())
        .withTimeout(30)
        .exec();
  }

  @Override
  public void close() {
    container.stop();
  }
}

package dev.gauntlet.broker;

import com.rabbitmq.client.AMQP;
import com.rabbitmq.client.AuthenticationFailureException;
import com.rabbitmq.client.Connection;
import com.rabbitmq.client.ConnectionFactory;
import dev.gauntlet.broker.protocol.Messages;
import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.MissingFile;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.diagnostic.SafeText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.util.Optional;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/** Holds the current connection to a broker, and tells the user when it is lost and restored. */
final class BrokerConnector {
  static final long RETRY_MS = 1000;

  static final ThreadFactory DAEMON_THREADS = BasicThreadFactory.builder().daemon(true).build();

  private static final int HEARTBEAT_SECONDS = 15;
  private static final int RPC_TIMEOUT_MS = 15_000;
  private static final long REMINDER_NANOS = 60_000_000_000L;

  final BrokerAddress address;
  private final String name;
  private final Consumer<String> notes;
  private final ConnectionFactory factory = new ConnectionFactory();
  private volatile @Nullable BrokerConnection connection;
  private boolean everConnected;
  private @Nullable Long reportedAt;

  /** The name shows in the broker's list of connections. */
  BrokerConnector(BrokerAddress address, String name, Consumer<String> notes) {
    this.address = address;
    this.name = name;
    this.notes = notes;
    factory.setHost(address.host());
    factory.setPort(address.port());
    factory.setVirtualHost(address.virtualHost());
    factory.setUsername(address.user());
    factory.setPassword(address.password());
    // The client's own recovery would not resend the messages that the broker had not confirmed.
    factory.setAutomaticRecoveryEnabled(false);
    factory.setRequestedHeartbeat(HEARTBEAT_SECONDS);
    factory.setConnectionTimeout(10_000);
    factory.setChannelRpcTimeout(RPC_TIMEOUT_MS);
    factory.setMaxInboundMessageBodySize(Messages.MAX_BYTES + 1);
    factory.setThreadFactory(DAEMON_THREADS);
    if (address.tls()) {
      factory.useSslProtocol(tls(address));
      factory.enableHostnameVerification();
    }
  }

  private static SSLContext tls(BrokerAddress address) {
    try {
      TrustManagerFactory trust =
          TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
      trust.init(address.authority().map(BrokerConnector::certificates).orElse(null));
      SSLContext context = SSLContext.getInstance("TLS");
      context.init(null, trust.getTrustManagers(), null);
      return context;
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }

  private static KeyStore certificates(Path file) {
    if (!Files.exists(file)) {
      throw MissingFile.at(Place.NOWHERE, file);
    }
    try (InputStream in = Files.newInputStream(file)) {
      KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
      store.load(null, null);
      for (Certificate each : CertificateFactory.getInstance("X.509").generateCertificates(in)) {
        store.setCertificateEntry("authority " + store.size(), each);
      }
      if (store.size() == 0) {
        throw new CertificateException("none");
      }
      return store;
    } catch (GeneralSecurityException e) {
      throw new BadInputException(
          Place.of(file), "it holds no certificate", "Give cacertfile a PEM file of certificates.");
    } catch (IOException e) {
      throw BadInputException.unreadable(file, e);
    }
  }

  /** Replaces the current connection with a new one. */
  BrokerConnection connect() throws IOException {
    disconnect();
    try {
      Connection opened = factory.newConnection(name);
      opened.addBlockedListener(
          why -> notes.accept("The broker has paused all messages: " + SafeText.line(why) + "."),
          () -> notes.accept("The broker accepts messages again."));
      connection = new BrokerConnection(opened);
      return connection();
    } catch (TimeoutException e) {
      throw new IOException(e);
    }
  }

  boolean isConnected() {
    return connection != null;
  }

  BrokerConnection connection() throws IOException {
    return Optional.ofNullable(connection).orElseThrow(() -> new IOException("no connection"));
  }

  void disconnect() {
    Optional.ofNullable(connection).ifPresent(BrokerConnection::close);
    connection = null;
  }

  /** Call this once a new connection is completely set up. */
  void onConnected() {
    if (reportedAt != null) {
      notes.accept("Connected to " + address + ".");
    }
    everConnected = true;
    reportedAt = null;
  }

  /** Disconnects, and reports the failure at most once a minute. */
  void onFailure(Exception failure) {
    disconnect();
    requireTemporary(failure);
    long now = System.nanoTime();
    if (reportedAt == null || now - reportedAt > REMINDER_NANOS) {
      reportedAt = now;
      notes.accept(
          "No connection to %s: %s. Trying again until it works."
              .formatted(address, BrokerFailure.of(failure).reason()));
    }
  }

  /** Throws if the settings are wrong. Once they have worked, every failure counts as temporary. */
  void requireTemporary(Exception failure) {
    if (everConnected) {
      return;
    }
    String broker = "the broker at " + address;
    BrokerFailure cause = BrokerFailure.of(failure);
    if (ExceptionUtils.indexOfType(failure, AuthenticationFailureException.class) >= 0) {
      throw refused(broker + " refuses the user or the password", "Check both in the address.");
    }
    if (ExceptionUtils.indexOfType(failure, CertificateException.class) >= 0) {
      throw refused(
          "the certificate of " + broker + " cannot be trusted: " + cause.reason(),
          "Use a host name that the certificate lists. For a private authority, end the address"
              + " with ?cacertfile=FILE.");
    }
    if (cause.replyCode() == AMQP.ACCESS_REFUSED || cause.replyCode() == AMQP.NOT_ALLOWED) {
      throw refused(
          broker + " refuses: " + cause.reason(),
          "Check the virtual host, and the user's permissions in it.");
    }
    if (cause.replyCode() == AMQP.PRECONDITION_FAILED) {
      throw refused(
          broker + " refuses: " + cause.reason(),
          "Give Gauntlet a virtual host of its own, on RabbitMQ 3.10 or later.");
    }
  }

  private static BadInputException refused(String message, String remedy) {
    return new BadInputException(Place.NOWHERE, message, remedy);
  }
}

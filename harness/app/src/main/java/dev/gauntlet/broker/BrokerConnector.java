package dev.gauntlet.broker;

import com.rabbitmq.client.AMQP;
import com.rabbitmq.client.AuthenticationFailureException;
import com.rabbitmq.client.Connection;
import com.rabbitmq.client.ConnectionFactory;
import com.rabbitmq.client.ShutdownSignalException;
import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.MissingFile;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.diagnostic.SafeText;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.jspecify.annotations.Nullable;

/** Opens connections to one broker, and tells the user when it goes away and comes back. */
final class BrokerConnector {
  static final long RETRY_MS = 1000;

  private static final int HEARTBEAT_SECONDS = 15;
  private static final int ANSWER_MS = 15_000;
  private static final long REMINDER_NANOS = 60_000_000_000L;

  private final BrokerAddress address;
  private final String name;
  private final Consumer<String> notes;
  private final ConnectionFactory factory = new ConnectionFactory();
  private boolean everConnected;
  private @Nullable Long complainedAt;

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
    // The client's own recovery would not send again what the broker had not confirmed.
    factory.setAutomaticRecoveryEnabled(false);
    factory.setRequestedHeartbeat(HEARTBEAT_SECONDS);
    factory.setConnectionTimeout(10_000);
    factory.setChannelRpcTimeout(ANSWER_MS);
    factory.setMaxInboundMessageBodySize(Messages.MAX_BYTES + 1);
    factory.setThreadFactory(BrokerConnector::daemon);
    if (address.tls()) {
      factory.useSslProtocol(tls(address));
      factory.enableHostnameVerification();
    }
  }

  static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "broker");
    thread.setDaemon(true);
    return thread;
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

  Connection connect() throws IOException {
    try {
      Connection connection = factory.newConnection(name);
      connection.addBlockedListener(
          why -> notes.accept("The broker takes no messages for now: " + SafeText.line(why) + "."),
          () -> notes.accept("The broker takes messages again."));
      return connection;
    } catch (TimeoutException e) {
      throw new IOException(e);
    }
  }

  /** Call it once a connection is set up and in use. */
  void succeeded() {
    if (complainedAt != null) {
      notes.accept("Connected to " + address + ".");
    }
    everConnected = true;
    complainedAt = null;
  }

  /** Says what went wrong, at most once a minute. */
  void failed(Exception failure) {
    requireTransient(failure);
    long now = System.nanoTime();
    if (complainedAt == null || now - complainedAt > REMINDER_NANOS) {
      complainedAt = now;
      notes.accept(
          "No connection to "
              + address
              + ": "
              + reason(failure)
              + ". Trying again until it works.");
    }
  }

  /** Throws if waiting cannot help. Settings that have worked once are not doubted again. */
  void requireTransient(Exception failure) {
    if (everConnected) {
      return;
    }
    String broker = "the broker at " + address;
    int code = code(failure);
    if (causes(failure).stream().anyMatch(AuthenticationFailureException.class::isInstance)) {
      throw refused(broker + " refuses the user or the password", "Check both in the address.");
    }
    if (causes(failure).stream().anyMatch(CertificateException.class::isInstance)) {
      throw refused(
          "the certificate of " + broker + " cannot be trusted: " + reason(failure),
          "Use a host name that it is made out to. For a private authority, end the address with"
              + " ?cacertfile=FILE.");
    }
    if (code == AMQP.ACCESS_REFUSED || code == AMQP.NOT_ALLOWED) {
      throw refused(
          broker + " refuses: " + reason(failure),
          "Check the virtual host, and the user's permissions in it.");
    }
    if (code == AMQP.PRECONDITION_FAILED) {
      throw refused(
          broker + " refuses: " + reason(failure),
          "Give Gauntlet a virtual host of its own, on RabbitMQ 3.10 or later.");
    }
  }

  private static BadInputException refused(String message, String remedy) {
    return new BadInputException(Place.NOWHERE, message, remedy);
  }

  /** Whether the broker closed a channel because a message on it was over its size limit. */
  static boolean tooLarge(Exception failure) {
    return code(failure) == AMQP.PRECONDITION_FAILED && reason(failure).contains("message size");
  }

  static String reason(Exception failure) {
    List<Throwable> causes = causes(failure);
    Throwable root = causes.get(causes.size() - 1);
    String said = root instanceof TimeoutException ? "it does not answer" : closing(failure).text();
    if (said.isEmpty()) {
      said =
          root instanceof UnknownHostException
              ? "the host's name is not known"
              : root instanceof EOFException ? "it closed the connection" : root.getMessage();
    }
    return SafeText.line(SafeText.clip(said == null ? root.toString() : said, 300))
        .replaceFirst("\\.$", "");
  }

  private record Closing(int code, String text) {}

  private static int code(Exception failure) {
    return closing(failure).code();
  }

  private static Closing closing(Exception failure) {
    for (Throwable cause : causes(failure)) {
      Object method = cause instanceof ShutdownSignalException signal ? signal.getReason() : null;
      if (method instanceof AMQP.Channel.Close close) {
        return new Closing(close.getReplyCode(), close.getReplyText());
      }
      if (method instanceof AMQP.Connection.Close close) {
        return new Closing(close.getReplyCode(), close.getReplyText());
      }
    }
    return new Closing(0, "");
  }

  private static List<Throwable> causes(Throwable failure) {
    List<Throwable> chain = new ArrayList<>();
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      chain.add(cause);
    }
    return chain;
  }
}

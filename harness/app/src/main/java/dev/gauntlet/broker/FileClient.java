package dev.gauntlet.broker;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.rabbitmq.client.AMQP;
import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Connection;
import com.rabbitmq.client.Delivery;
import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.status.JudgeFailureException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/**
 * A worker's line to one coordinator's {@link FileServer}, for one thread. It throws {@link
 * UncheckedIOException} when the broker is lost.
 */
final class FileClient implements Function<FileRequest, byte[]>, AutoCloseable {
  private static final int WAIT_SECONDS = 10;
  private static final int MAX_ASKS = 12;

  private final Channel channel;
  private final String queue;
  private volatile Awaited awaited = new Awaited("", new CompletableFuture<>());

  private record Awaited(String id, CompletableFuture<Delivery> reply) {}

  /** The coordinator's connection has ended. If it comes back, it sends its jobs again. */
  static final class CoordinatorGone extends RuntimeException {}

  FileClient(Connection connection, String queue) throws IOException {
    this.channel = connection.createChannel();
    this.queue = queue;
    channel.addReturnListener(back -> awaited.reply().completeExceptionally(new CoordinatorGone()));
    channel.addShutdownListener(signal -> awaited.reply().completeExceptionally(signal));
    channel.basicConsume(
        Queues.DIRECT_REPLY,
        true,
        (tag, reply) -> {
          Awaited now = awaited;
          if (now.id().equals(reply.getProperties().getCorrelationId())) {
            now.reply().complete(reply);
          }
        },
        tag -> {});
  }

  @Override
  public byte[] apply(FileRequest request) {
    Delivery reply = ask(Messages.write(request));
    if (FileRequest.REFUSAL.equals(reply.getProperties().getType())) {
      String why = SafeText.line(SafeText.clip(new String(reply.getBody(), UTF_8), 300));
      throw new JudgeFailureException("the coordinator cannot send the problem: " + why, "");
    }
    return reply.getBody();
  }

  /** Asking again is how to learn that a coordinator died with the request in its hands. */
  private Delivery ask(byte[] request) {
    Awaited now = new Awaited(UUID.randomUUID().toString(), new CompletableFuture<>());
    awaited = now;
    var properties =
        new AMQP.BasicProperties.Builder().replyTo(Queues.DIRECT_REPLY).correlationId(now.id());
    try {
      for (int i = 0; i < MAX_ASKS; i++) {
        channel.basicPublish("", queue, true, properties.build(), request);
        Delivery reply =
            now.reply().copy().completeOnTimeout(null, WAIT_SECONDS, TimeUnit.SECONDS).join();
        if (reply != null) {
          return reply;
        }
      }
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    throw new JudgeFailureException("the coordinator does not send the problem", "");
  }

  @Override
  public void close() throws IOException {
    channel.abort();
  }
}

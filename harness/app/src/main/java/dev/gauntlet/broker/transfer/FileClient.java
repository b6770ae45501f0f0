package dev.gauntlet.broker.transfer;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.rabbitmq.client.AMQP;
import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Delivery;
import dev.gauntlet.broker.protocol.FileRequest;
import dev.gauntlet.broker.protocol.Messages;
import dev.gauntlet.broker.protocol.Queues;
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
 * Requests files from one coordinator's {@link FileServer}. It is for one thread, and throws {@link
 * UncheckedIOException} if the connection to the broker is lost.
 */
public final class FileClient implements Function<FileRequest, byte[]>, AutoCloseable {
  private static final int WAIT_SECONDS = 10;
  private static final int MAX_ATTEMPTS = 12;

  private final Channel channel;
  private final String queue;
  private volatile PendingReply pending = new PendingReply("", new CompletableFuture<>());

  private record PendingReply(String id, CompletableFuture<Delivery> reply) {}

  /** The coordinator's connection has ended. If it comes back, it sends its jobs again. */
  public static final class CoordinatorGoneException extends RuntimeException {}

  public FileClient(Channel channel, String queue) throws IOException {
    this.channel = channel;
    this.queue = queue;
    channel.addReturnListener(
        back -> pending.reply().completeExceptionally(new CoordinatorGoneException()));
    channel.addShutdownListener(signal -> pending.reply().completeExceptionally(signal));
    channel.basicConsume(
        Queues.DIRECT_REPLY,
        true,
        (tag, reply) -> {
          PendingReply current = pending;
          if (current.id().equals(reply.getProperties().getCorrelationId())) {
            current.reply().complete(reply);
          }
        },
        tag -> {});
  }

  @Override
  public byte[] apply(FileRequest request) {
    Delivery reply = send(Messages.write(request));
    if (FileRequest.REFUSAL.equals(reply.getProperties().getType())) {
      String why = SafeText.line(SafeText.clip(new String(reply.getBody(), UTF_8), 300));
      throw new JudgeFailureException("the coordinator cannot send the problem: " + why, "");
    }
    return reply.getBody();
  }

  /** If the coordinator dies after it takes the request, only a repeated request reveals that. */
  private Delivery send(byte[] request) {
    PendingReply current =
        new PendingReply(UUID.randomUUID().toString(), new CompletableFuture<>());
    pending = current;
    var properties =
        new AMQP.BasicProperties.Builder().replyTo(Queues.DIRECT_REPLY).correlationId(current.id());
    try {
      for (int i = 0; i < MAX_ATTEMPTS; i++) {
        channel.basicPublish("", queue, true, properties.build(), request);
        Delivery reply =
            current.reply().copy().completeOnTimeout(null, WAIT_SECONDS, TimeUnit.SECONDS).join();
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

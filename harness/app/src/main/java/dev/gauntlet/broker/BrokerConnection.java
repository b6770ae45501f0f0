package dev.gauntlet.broker;

import com.rabbitmq.client.AMQP;
import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Connection;
import com.rabbitmq.client.Delivery;
import com.rabbitmq.client.ShutdownSignalException;
import dev.gauntlet.broker.protocol.FileRequest;
import dev.gauntlet.broker.protocol.JobMessage;
import dev.gauntlet.broker.protocol.Messages;
import dev.gauntlet.broker.protocol.Queues;
import dev.gauntlet.broker.protocol.ResultMessage;
import dev.gauntlet.broker.transfer.FileClient;
import dev.gauntlet.broker.transfer.FileServer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One connection of a coordinator or a worker. After any failure it must be replaced. The broker
 * then hands out the unacknowledged messages again, and a coordinator resends its unanswered jobs.
 */
final class BrokerConnection implements AutoCloseable {
  private static final int CLOSE_TIMEOUT_MS = 5000;

  private final Connection connection;
  private final Channel channel;
  private final List<String> consumerTags = new ArrayList<>();
  private final Queue<Channel> idleChannels = new ConcurrentLinkedQueue<>();
  private volatile @Nullable Exception failure;

  enum Acknowledgement {
    DONE,
    /** The broker hands the message out again. */
    REQUEUE,
    /** The broker returns the message to its coordinator. */
    REJECT
  }

  /** A message that the broker keeps until it is acknowledged, or until its channel closes. */
  record Received(Delivery delivery, Channel channel) {
    void acknowledge(Acknowledgement how) {
      long tag = delivery.getEnvelope().getDeliveryTag();
      try {
        if (how == Acknowledgement.DONE) {
          channel.basicAck(tag, false);
        } else {
          channel.basicReject(tag, how == Acknowledgement.REQUEUE);
        }
      } catch (IOException | ShutdownSignalException closed) {
        // The broker has already taken the message back.
      }
    }
  }

  /** A message is over Gauntlet's or the broker's size limit, so sending it again cannot help. */
  static final class MessageTooLargeException extends IOException {
    MessageTooLargeException(String detail) {
      super("too large for one message: " + detail);
    }
  }

  BrokerConnection(Connection connection) throws IOException {
    this.connection = connection;
    channel = openPublishingChannel();
    channel.addShutdownListener(signal -> failure = signal);
    channel.addConfirmListener(
        (number, multiple) -> {}, (number, multiple) -> failure = notStored());
  }

  private Channel openPublishingChannel() throws IOException {
    Channel opened = connection.createChannel();
    opened.confirmSelect();
    opened.addReturnListener(message -> onQueueDeleted());
    return opened;
  }

  private void onQueueDeleted() {
    failure = new IOException("a queue was deleted");
  }

  private static IOException notStored() {
    return new IOException("the broker could not store a message");
  }

  /** The channel for declaring queues and for subscriptions. */
  Channel channel() {
    return channel;
  }

  /** Throws any failure that has happened in the background. */
  void requireWorking() throws IOException {
    if (failure != null) {
      throw new IOException(failure);
    }
  }

  void subscribe(String queue, Consumer<Received> consumer) throws IOException {
    consumerTags.add(
        channel.basicConsume(
            queue,
            false,
            (tag, delivery) -> consumer.accept(new Received(delivery, channel)),
            tag -> onQueueDeleted()));
  }

  void unsubscribeAll() throws IOException {
    for (String tag : consumerTags) {
      channel.basicCancel(tag);
    }
  }

  /** Answers workers' requests for files, on a queue that ends with this connection. */
  void serveFiles(String queue, FileServer server) throws IOException {
    Channel serving = connection.createChannel();
    serving.addShutdownListener(signal -> failure = signal);
    serving.queueDeclare(queue, false, true, true, Map.of());
    serving.basicConsume(
        queue, true, (tag, request) -> server.answer(serving, request), tag -> onQueueDeleted());
  }

  FileClient fileClient(String queue) throws IOException {
    return new FileClient(connection.createChannel(), queue);
  }

  /** Waits only for a large job. If a small one is lost, {@link #requireWorking} throws later. */
  void sendJob(String queue, JobMessage job) throws IOException, InterruptedException {
    byte[] body = Messages.write(job);
    var properties = Queues.properties(job.job().id(), JobMessage.class, job.results());
    if (body.length <= FileRequest.MAX_BYTES) {
      channel.basicPublish("", queue, true, properties, body);
    } else {
      publishAndWait(queue, true, properties, body);
    }
  }

  /** Returns once the broker has stored the result, or has found that its queue is gone. */
  void sendResult(String queue, ResultMessage result) throws IOException, InterruptedException {
    var properties = Queues.properties(result.result().job(), ResultMessage.class, queue);
    publishAndWait(queue, false, properties, Messages.write(result));
  }

  /** Uses a channel of its own, because the broker closes the channel of an oversized message. */
  private void publishAndWait(
      String queue, boolean mandatory, AMQP.BasicProperties properties, byte[] body)
      throws IOException, InterruptedException {
    if (body.length > Messages.MAX_BYTES) {
      throw new MessageTooLargeException("it has " + body.length + " bytes");
    }
    Channel idle = idleChannels.poll();
    Channel own = idle != null ? idle : openPublishingChannel();
    try {
      own.basicPublish("", queue, mandatory, properties, body);
      boolean stored = own.waitForConfirms();
      idleChannels.add(own);
      if (!stored) {
        throw notStored();
      }
    } catch (ShutdownSignalException e) {
      // The size is the only precondition that a message with these properties can fail.
      if (BrokerFailure.of(e).replyCode() == AMQP.PRECONDITION_FAILED) {
        throw new MessageTooLargeException(BrokerFailure.of(e).reason());
      }
      throw e;
    }
  }

  @Override
  public void close() {
    connection.abort(CLOSE_TIMEOUT_MS);
  }
}

package dev.gauntlet.broker;

import com.rabbitmq.client.AMQP;
import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Connection;
import com.rabbitmq.client.Delivery;
import com.rabbitmq.client.GetResponse;
import com.rabbitmq.client.ShutdownSignalException;
import dev.gauntlet.cache.Content;
import dev.gauntlet.grade.work.Job;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One connection of a coordinator. Any doubt about a job that it sent ends it, since the next
 * connection sends all unanswered jobs again.
 */
final class CoordinatorLink implements AutoCloseable {
  private static final int CLOSE_MS = 5000;
  private static final int PREFETCH = 64;

  private final Connection connection;
  private final Queues queues;
  private final String results;
  private final String files;
  private final Channel channel;
  private final BlockingQueue<Delivery> inbox = new LinkedBlockingQueue<>();
  private volatile @Nullable Exception trouble;

  /** A job cannot be sent at any time, because of its size. */
  static final class TooLarge extends Exception {
    TooLarge(String why) {
      super("the submission is too large for one message: " + why);
    }
  }

  CoordinatorLink(Connection connection, Queues queues, String results) throws IOException {
    this.connection = connection;
    this.queues = queues;
    this.results = results;
    this.files = queues.newFiles();
    this.channel = watched();
  }

  private Channel watched() throws IOException {
    Channel opened = connection.createChannel();
    opened.addShutdownListener(signal -> trouble = signal);
    return opened;
  }

  /** Hands over the results that were waiting first, so that their jobs need not be sent again. */
  void open(Map<String, Content> contents, Consumer<Delivery> waiting) throws IOException {
    Channel serving = watched();
    FileServer server = new FileServer(serving, contents);
    serving.queueDeclare(files, false, true, true, Map.of());
    serving.basicConsume(files, true, (tag, request) -> server.answer(request), tag -> deleted());

    queues.declareExchanges(channel);
    queues.declareResults(channel, results);
    for (GetResponse got = channel.basicGet(results, false);
        got != null;
        got = channel.basicGet(results, false)) {
      waiting.accept(new Delivery(got.getEnvelope(), got.getProps(), got.getBody()));
      channel.basicAck(got.getEnvelope().getDeliveryTag(), false);
    }
    channel.basicQos(PREFETCH);
    channel.basicConsume(results, false, (tag, result) -> inbox.add(result), tag -> deleted());
    channel.confirmSelect();
    channel.addConfirmListener(
        (number, all) -> {},
        (number, all) -> trouble = new IOException("the broker could not store a job"));
    channel.addReturnListener(job -> deleted());
  }

  private void deleted() {
    trouble = new IOException("a queue was deleted");
  }

  int workers(RequiredLanguages needs) throws IOException {
    return queues.declareJobs(channel, needs);
  }

  void send(Job job, Blob problem, RequiredLanguages needs)
      throws IOException, InterruptedException, TooLarge {
    byte[] order = Messages.write(new JobMessage(queues.version(), problem, results, files, job));
    AMQP.BasicProperties properties = Queues.about(job.id(), JobMessage.class, results);
    if (order.length <= FileRequest.MAX_BYTES) {
      channel.basicPublish("", queues.jobs(needs), true, properties, order);
      return;
    }
    if (order.length > Messages.MAX_BYTES) {
      throw new TooLarge("it has " + order.length + " bytes");
    }
    // A broker closes the channel of a message over its limit, so a large one goes alone.
    Channel own = connection.createChannel();
    try {
      own.addReturnListener(returned -> deleted());
      own.confirmSelect();
      own.basicPublish("", queues.jobs(needs), true, properties, order);
      own.waitForConfirmsOrDie();
    } catch (ShutdownSignalException e) {
      if (BrokerConnector.tooLarge(e)) {
        throw new TooLarge(BrokerConnector.reason(e));
      }
      throw e;
    } finally {
      own.abort();
    }
  }

  /** A result that is lost after this is not in the journal either, so its job is sent again. */
  Optional<Delivery> receive(long waitMs) throws IOException, InterruptedException {
    if (trouble != null) {
      throw new IOException(trouble);
    }
    Delivery next = inbox.poll(waitMs, TimeUnit.MILLISECONDS);
    if (next != null) {
      channel.basicAck(next.getEnvelope().getDeliveryTag(), false);
    }
    return Optional.ofNullable(next);
  }

  void deleteResults() throws IOException {
    channel.queueDelete(results);
  }

  @Override
  public void close() {
    connection.abort(CLOSE_MS);
  }
}

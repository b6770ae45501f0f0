package dev.gauntlet.broker;

import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Connection;
import com.rabbitmq.client.Delivery;
import com.rabbitmq.client.ShutdownSignalException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;

/** One connection of a worker. When it ends, the broker hands its unsettled jobs to others. */
final class WorkerLink implements AutoCloseable {
  private static final int CLOSE_MS = 5000;

  private final Connection connection;
  private final Channel jobs;
  private final List<String> subscriptions = new ArrayList<>();

  /**
   * Results have channels of their own: a refused one closes its channel, and a confirm is slow.
   */
  private final Queue<Channel> idle = new ConcurrentLinkedQueue<>();

  private volatile boolean cancelled;

  /** A job that this worker holds until it is settled. */
  record Taken(RequiredLanguages needs, Delivery delivery, Channel channel) {
    boolean held() {
      return channel.isOpen();
    }

    void settle(Fate fate) {
      long tag = delivery.getEnvelope().getDeliveryTag();
      try {
        if (fate == Fate.DONE) {
          channel.basicAck(tag, false);
        } else {
          channel.basicReject(tag, fate == Fate.RETURNED);
        }
      } catch (IOException | ShutdownSignalException lost) {
        // The broker has taken it back already.
      }
    }
  }

  enum Fate {
    DONE,
    /** For another try, here or elsewhere. */
    RETURNED,
    /** For good: its coordinator is told. */
    REJECTED
  }

  WorkerLink(Connection connection) throws IOException {
    this.connection = connection;
    this.jobs = connection.createChannel();
  }

  void subscribe(Queues queues, List<RequiredLanguages> served, int cores, Consumer<Taken> taker)
      throws IOException {
    queues.declareExchanges(jobs);
    jobs.basicQos(cores);
    for (RequiredLanguages needs : served) {
      queues.declareJobs(jobs, needs);
    }
    for (RequiredLanguages needs : served) {
      subscriptions.add(
          jobs.basicConsume(
              queues.jobs(needs),
              false,
              (tag, delivery) -> taker.accept(new Taken(needs, delivery, jobs)),
              tag -> cancelled = true));
    }
  }

  void unsubscribe() throws IOException {
    for (String subscription : subscriptions) {
      jobs.basicCancel(subscription);
    }
  }

  void requireOpen() throws IOException {
    if (!jobs.isOpen()) {
      throw jobs.getCloseReason();
    }
    if (cancelled) {
      throw new IOException("a queue was deleted");
    }
  }

  FileClient files(JobMessage order) throws IOException {
    return new FileClient(connection, order.files());
  }

  /** Returns once the broker has stored it, or has found that nobody waits for it any more. */
  void send(JobMessage order, byte[] answer) throws IOException, InterruptedException {
    Channel channel = idle.poll();
    if (channel == null) {
      channel = connection.createChannel();
      channel.confirmSelect();
    }
    channel.basicPublish(
        "",
        order.results(),
        Queues.about(order.job().id(), ResultMessage.class, order.results()),
        answer);
    boolean stored = channel.waitForConfirms();
    idle.add(channel);
    if (!stored) {
      throw new IOException("the broker could not store a result");
    }
  }

  @Override
  public void close() {
    connection.abort(CLOSE_MS);
  }
}

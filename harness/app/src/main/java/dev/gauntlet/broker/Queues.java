package dev.gauntlet.broker;

import com.rabbitmq.client.AMQP;
import com.rabbitmq.client.BuiltinExchangeType;
import com.rabbitmq.client.Channel;
import java.io.IOException;
import java.util.Map;
import java.util.UUID;

/**
 * The queues and exchanges of one version of Gauntlet. Versions share none, so they can share a
 * broker. Whoever uses one declares it, so an empty broker needs no set-up.
 */
record Queues(String version) {
  /** How often a job is handed out before it counts as poisonous. */
  static final int MAX_DELIVERIES = 3;

  /** RabbitMQ's pseudo-queue, whose messages go straight to the channel that asked. */
  static final String DIRECT_REPLY = "amq.rabbitmq.reply-to";

  private static final int DAY_MS = 24 * 3600 * 1000;
  private static final int PERSISTENT = 2;

  /** The header by which a job that was given up on finds its coordinator's results. */
  private static final String OWNER = "results";

  private String name(String rest) {
    return "gauntlet." + version + "." + rest;
  }

  String jobs(RequiredLanguages needs) {
    return name("jobs." + needs.key());
  }

  String results(String run) {
    return name("results." + run);
  }

  /** A new name for each connection, since the broker may still hold an earlier one's. */
  String newFiles() {
    return name("files." + UUID.randomUUID());
  }

  boolean isResults(String queue) {
    return is("results.", queue);
  }

  boolean isFiles(String queue) {
    return is("files.", queue);
  }

  private boolean is(String kind, String queue) {
    return queue.startsWith(name(kind))
        && queue.substring(name(kind).length()).matches("[0-9a-f-]{1,64}");
  }

  /** A dead job that reached no queue would be offered for ever, so the unclaimed have one. */
  void declareExchanges(Channel channel) throws IOException {
    String unclaimed = name("unclaimed");
    channel.exchangeDeclare(unclaimed, BuiltinExchangeType.FANOUT, true);
    channel.queueDeclare(unclaimed, true, false, false, Map.of("x-message-ttl", DAY_MS));
    channel.queueBind(unclaimed, unclaimed, "");
    channel.exchangeDeclare(
        name("dead"),
        BuiltinExchangeType.HEADERS,
        true,
        false,
        Map.of("alternate-exchange", unclaimed));
  }

  /** Returns how many workers take jobs from it. */
  int declareJobs(Channel channel, RequiredLanguages needs) throws IOException {
    Map<String, Object> arguments =
        Map.of(
            "x-queue-type", "quorum",
            "x-delivery-limit", MAX_DELIVERIES - 1,
            "x-dead-letter-exchange", name("dead"),
            "x-dead-letter-strategy", "at-least-once",
            "x-overflow", "reject-publish");
    return channel.queueDeclare(jobs(needs), true, false, false, arguments).getConsumerCount();
  }

  /** The delivery limit rids the queue of a message that is too large to receive. */
  void declareResults(Channel channel, String queue) throws IOException {
    Map<String, Object> arguments =
        Map.of("x-queue-type", "quorum", "x-expires", DAY_MS, "x-delivery-limit", MAX_DELIVERIES);
    channel.queueDeclare(queue, true, false, false, arguments);
    channel.queueBind(queue, name("dead"), "", Map.of(OWNER, queue));
  }

  /** The properties of a job, or of its result. */
  static AMQP.BasicProperties about(String job, Class<?> body, String results) {
    return new AMQP.BasicProperties.Builder()
        .deliveryMode(PERSISTENT)
        .contentType("application/json")
        .type(body.getSimpleName())
        .messageId(job)
        .headers(Map.of(OWNER, results))
        .build();
  }

  static boolean holds(AMQP.BasicProperties properties, Class<?> body) {
    return body.getSimpleName().equals(properties.getType());
  }
}

package dev.gauntlet.broker.protocol;

import com.rabbitmq.client.AMQP;
import com.rabbitmq.client.BuiltinExchangeType;
import com.rabbitmq.client.Channel;
import java.io.IOException;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;

/**
 * Names and declares the queues and exchanges of one version of Gauntlet. Each version has its own,
 * so several can use one broker. Both sides declare what they use, so a broker needs no set-up.
 */
public record Queues(String version) {
  /** How often the broker hands out a job before it gives up and returns it to its coordinator. */
  public static final int MAX_DELIVERIES = 3;

  /** RabbitMQ's pseudo-queue, whose messages go straight to the channel that asked. */
  public static final String DIRECT_REPLY = "amq.rabbitmq.reply-to";

  private static final int DAY_MS = 24 * 3600 * 1000;
  private static final int PERSISTENT = 2;

  /** The header that routes a returned job to its coordinator's results queue. */
  private static final String RESULTS_HEADER = "results";

  private String name(String rest) {
    return "gauntlet." + version + "." + rest;
  }

  public String jobs(RequiredLanguages needs) {
    return name("jobs." + needs.key());
  }

  public String results(String run) {
    return name("results." + run);
  }

  /** Each connection needs a new name, because the broker may still hold the previous queue. */
  public String newFiles() {
    return name("files." + UUID.randomUUID());
  }

  boolean isResults(String queue) {
    return isNamed("results.", queue);
  }

  boolean isFiles(String queue) {
    return isNamed("files.", queue);
  }

  private boolean isNamed(String kind, String queue) {
    return queue.startsWith(name(kind))
        && queue.substring(name(kind).length()).matches("[0-9a-f-]{1,64}");
  }

  /** The broker would retry for ever to return a job whose run is over, so a queue takes those. */
  public void declareExchanges(Channel channel) throws IOException {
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

  /** Declares a queue of jobs, and returns how many workers read it. */
  public int declareJobs(Channel channel, RequiredLanguages needs) throws IOException {
    Map<String, Object> arguments =
        Map.of(
            "x-queue-type", "quorum",
            "x-delivery-limit", MAX_DELIVERIES - 1,
            "x-dead-letter-exchange", name("dead"),
            "x-dead-letter-strategy", "at-least-once",
            "x-overflow", "reject-publish");
    return channel.queueDeclare(jobs(needs), true, false, false, arguments).getConsumerCount();
  }

  /** The delivery limit removes a message that is too large to receive. */
  public void declareResults(Channel channel, String queue) throws IOException {
    Map<String, Object> arguments =
        Map.of("x-queue-type", "quorum", "x-expires", DAY_MS, "x-delivery-limit", MAX_DELIVERIES);
    channel.queueDeclare(queue, true, false, false, arguments);
    channel.queueBind(queue, name("dead"), "", Map.of(RESULTS_HEADER, queue));
  }

  /** The properties of a job, or of its result. */
  public static AMQP.BasicProperties properties(String job, Class<?> body, String results) {
    return new AMQP.BasicProperties.Builder()
        .deliveryMode(PERSISTENT)
        .contentType("application/json")
        .type(body.getSimpleName())
        .messageId(job)
        .headers(Map.of(RESULTS_HEADER, results))
        .build();
  }

  /** Explains why the broker returned a job to its coordinator. */
  public static String whyReturned(AMQP.BasicProperties properties) {
    Map<String, Object> headers = Objects.requireNonNullElse(properties.getHeaders(), Map.of());
    return String.valueOf(headers.get("x-first-death-reason")).equals("delivery_limit")
        ? "the job was handed out " + MAX_DELIVERIES + " times, and no worker finished it"
        : "a worker or the broker rejected the job; their logs say why";
  }

  public static boolean hasType(AMQP.BasicProperties properties, Class<?> body) {
    return body.getSimpleName().equals(properties.getType());
  }
}

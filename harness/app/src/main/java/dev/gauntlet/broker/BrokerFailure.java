package dev.gauntlet.broker;

import com.rabbitmq.client.AMQP;
import com.rabbitmq.client.ShutdownSignalException;
import dev.gauntlet.diagnostic.SafeText;
import java.io.EOFException;
import java.net.UnknownHostException;
import java.util.Objects;
import java.util.concurrent.TimeoutException;
import org.apache.commons.lang3.exception.ExceptionUtils;

/**
 * The cause of an exception from the RabbitMQ client.
 *
 * @param replyCode the AMQP code with which the broker closed a channel or the connection, or 0
 * @param reason one line that is safe to print
 */
record BrokerFailure(int replyCode, String reason) {

  BrokerFailure {
    reason = SafeText.line(SafeText.clip(reason, 300)).replaceFirst("\\.$", "");
  }

  static BrokerFailure of(Exception failure) {
    for (Throwable cause : ExceptionUtils.getThrowableList(failure)) {
      Object method = cause instanceof ShutdownSignalException signal ? signal.getReason() : null;
      if (method instanceof AMQP.Channel.Close close) {
        return new BrokerFailure(close.getReplyCode(), close.getReplyText());
      }
      if (method instanceof AMQP.Connection.Close close) {
        return new BrokerFailure(close.getReplyCode(), close.getReplyText());
      }
    }
    return new BrokerFailure(0, describe(ExceptionUtils.getRootCause(failure)));
  }

  private static String describe(Throwable cause) {
    if (cause instanceof TimeoutException) {
      return "it does not answer";
    }
    if (cause instanceof UnknownHostException) {
      return "the host's name is not known";
    }
    return cause instanceof EOFException
        ? "it closed the connection"
        : Objects.requireNonNullElse(cause.getMessage(), cause.toString());
  }
}

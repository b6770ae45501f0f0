package dev.gauntlet.broker.transfer;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.rabbitmq.client.Channel;
import com.rabbitmq.client.RpcClient;
import com.rabbitmq.client.RpcClientParams;
import com.rabbitmq.client.UnroutableRpcRequestException;
import dev.gauntlet.broker.protocol.FileRequest;
import dev.gauntlet.broker.protocol.Messages;
import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.status.JudgeFailureException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;

/**
 * Requests files from one coordinator's {@link FileServer}. It throws {@link UncheckedIOException}
 * if the connection to the broker is lost.
 */
public final class FileClient implements Function<FileRequest, byte[]>, AutoCloseable {
  private static final int FIRST_TIMEOUT_MS = 10_000;
  private static final int MAX_TIMEOUT_MS = 80_000;

  private final RpcClient client;

  /** The coordinator's connection has ended. If it comes back, it sends its jobs again. */
  public static final class CoordinatorGoneException extends RuntimeException {}

  public FileClient(Channel channel, String queue) throws IOException {
    client =
        new RpcClient(
            new RpcClientParams().channel(channel).exchange("").routingKey(queue).useMandatory());
  }

  @Override
  public byte[] apply(FileRequest request) {
    for (int timeoutMs = FIRST_TIMEOUT_MS; timeoutMs <= MAX_TIMEOUT_MS; timeoutMs *= 2) {
      try {
        return bodyOf(client.responseCall(Messages.write(request), timeoutMs));
      } catch (TimeoutException e) {
        // If the coordinator died after it took the request, only another request reveals that.
      } catch (UnroutableRpcRequestException e) {
        throw new CoordinatorGoneException();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    throw new JudgeFailureException("the coordinator does not send the problem", "");
  }

  private static byte[] bodyOf(RpcClient.Response reply) {
    if (FileRequest.REFUSAL.equals(reply.getProperties().getType())) {
      String why = SafeText.line(SafeText.clip(new String(reply.getBody(), UTF_8), 300));
      throw new JudgeFailureException("the coordinator cannot send the problem: " + why, "");
    }
    return reply.getBody();
  }

  @Override
  public void close() throws IOException {
    client.getChannel().abort();
  }
}

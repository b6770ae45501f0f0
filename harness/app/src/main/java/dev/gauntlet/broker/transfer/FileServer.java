package dev.gauntlet.broker.transfer;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.rabbitmq.client.AMQP;
import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Delivery;
import dev.gauntlet.broker.protocol.FileRequest;
import dev.gauntlet.broker.protocol.InvalidMessageException;
import dev.gauntlet.broker.protocol.Messages;
import dev.gauntlet.broker.protocol.Queues;
import dev.gauntlet.cache.Content;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;

/**
 * Answers workers' requests for a problem's files. It finds files only by hash, so a request cannot
 * name any other file on the coordinator's machine.
 */
public record FileServer(Map<String, Content> contents) {

  public void answer(Channel channel, Delivery request) throws IOException {
    String replyQueue = request.getProperties().getReplyTo();
    if (replyQueue == null || !replyQueue.startsWith(Queues.DIRECT_REPLY + ".")) {
      return;
    }
    var reply =
        new AMQP.BasicProperties.Builder()
            .correlationId(request.getProperties().getCorrelationId());
    byte[] body;
    try {
      body = read(Messages.read(request.getBody(), FileRequest.class));
    } catch (InvalidMessageException | IOException e) {
      reply.type(FileRequest.REFUSAL);
      body = String.valueOf(e.getMessage()).getBytes(UTF_8);
    }
    channel.basicPublish("", replyQueue, reply.build(), body);
  }

  byte[] read(FileRequest request) throws IOException {
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    for (FileRequest.Piece piece : request.pieces()) {
      Content content = contents.get(piece.hash());
      if (content == null || piece.offset() > content.size() - piece.length()) {
        throw new InvalidMessageException("it has no such file");
      }
      try (InputStream in = content.open()) {
        in.skipNBytes(piece.offset());
        all.write(in.readNBytes(piece.length()));
      }
    }
    return all.toByteArray();
  }
}

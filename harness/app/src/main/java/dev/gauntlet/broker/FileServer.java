package dev.gauntlet.broker;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.rabbitmq.client.AMQP;
import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Delivery;
import dev.gauntlet.cache.Content;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;

/**
 * The coordinator's side of sending problems. It knows files by hash alone, so no request can name
 * anything else on this machine.
 */
record FileServer(Channel channel, Map<String, Content> contents) {

  void answer(Delivery request) throws IOException {
    String asker = request.getProperties().getReplyTo();
    if (asker == null || !asker.startsWith(Queues.DIRECT_REPLY + ".")) {
      return;
    }
    var reply =
        new AMQP.BasicProperties.Builder()
            .correlationId(request.getProperties().getCorrelationId());
    byte[] body;
    try {
      body = read(contents, Messages.read(request.getBody(), FileRequest.class));
    } catch (Messages.Invalid | IOException e) {
      reply.type(FileRequest.REFUSAL);
      body = String.valueOf(e.getMessage()).getBytes(UTF_8);
    }
    channel.basicPublish("", asker, reply.build(), body);
  }

  static byte[] read(Map<String, Content> contents, FileRequest request) throws IOException {
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    for (FileRequest.Piece piece : request.pieces()) {
      Content content = contents.get(piece.hash());
      if (content == null || piece.offset() > content.size() - piece.length()) {
        throw new Messages.Invalid("it has no such file");
      }
      try (InputStream in = content.open()) {
        in.skipNBytes(piece.offset());
        all.write(in.readNBytes(piece.length()));
      }
    }
    return all.toByteArray();
  }
}

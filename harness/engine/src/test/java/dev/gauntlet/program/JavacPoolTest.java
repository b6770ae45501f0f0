package dev.gauntlet.program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.gauntlet.sandbox.ServerChannel;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import org.junit.jupiter.api.Test;

class JavacPoolTest {
  @Test
  void aReplyThatAKillCutShortAnywhereIsNoProgram() throws IOException {
    ByteArrayOutputStream sent = new ByteArrayOutputStream();
    channel(sent, new byte[0], 0).writeFiles(Map.of("A", new byte[20], "B", new byte[20]));
    byte[] reply = sent.toByteArray();
    for (int length = 0; length < reply.length; length++) {
      ServerChannel cut = channel(sent, reply, length);
      assertThatIOException().isThrownBy(() -> JavacPool.readClasses(cut));
    }
    assertThat(JavacPool.readClasses(channel(sent, reply, reply.length)))
        .isInstanceOf(JavacPool.Reply.Classes.class);
  }

  private static ServerChannel channel(OutputStream out, byte[] in, int length) {
    return new ServerChannel(
        new DataOutputStream(out), new DataInputStream(new ByteArrayInputStream(in, 0, length)));
  }
}

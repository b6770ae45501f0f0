package dev.gauntlet.program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.gauntlet.sandbox.Wire;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CompileServersTest {
  @Test
  void aReplyThatAKillCutShortAnywhereIsNoProgram() throws IOException {
    ByteArrayOutputStream sent = new ByteArrayOutputStream();
    wire(sent, new byte[0], 0).writeFiles(Map.of("A", new byte[20], "B", new byte[20]));
    byte[] reply = sent.toByteArray();
    for (int length = 0; length < reply.length; length++) {
      Wire cut = wire(sent, reply, length);
      assertThatIOException().isThrownBy(() -> CompileServers.readClasses(cut));
    }
    assertThat(CompileServers.readClasses(wire(sent, reply, reply.length)))
        .isInstanceOf(CompileServers.Reply.Classes.class);
  }

  private static Wire wire(OutputStream out, byte[] in, int length) {
    return new Wire(
        new DataOutputStream(out), new DataInputStream(new ByteArrayInputStream(in, 0, length)));
  }
}

package dev.gauntlet.guest;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;

/** The pipes to the harness. Numbers are big-endian; bytes, text and lists start with a length. */
final class HarnessChannel {
  final DataInputStream in =
      new DataInputStream(new BufferedInputStream(new FileInputStream(FileDescriptor.in)));
  final DataOutputStream out =
      new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));

  /**
   * Returns false when the harness has closed the pipe. Each request starts with one marker byte.
   */
  boolean nextRequest() throws IOException {
    return in.read() >= 0;
  }

  byte[] readBytes() throws IOException {
    byte[] bytes = new byte[in.readInt()];
    in.readFully(bytes);
    return bytes;
  }

  String readText() throws IOException {
    return new String(readBytes(), UTF_8);
  }

  String[] readTexts() throws IOException {
    String[] texts = new String[in.readInt()];
    for (int i = 0; i < texts.length; i++) {
      texts[i] = readText();
    }
    return texts;
  }

  Map<String, byte[]> readFiles() throws IOException {
    Map<String, byte[]> files = new LinkedHashMap<>();
    for (int left = in.readInt(); left > 0; left--) {
      files.put(readText(), readBytes());
    }
    return files;
  }

  void writeBytes(byte[] bytes) throws IOException {
    out.writeInt(bytes.length);
    out.write(bytes);
  }

  void writeText(String text) throws IOException {
    writeBytes(text.getBytes(UTF_8));
  }
}

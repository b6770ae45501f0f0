package dev.gauntlet.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/**
 * The pipes to a {@link ServerBox}; the guest's HarnessChannel is the other end. Replies are
 * untrusted, so every read has a maximum length.
 */
public record ServerChannel(DataOutputStream out, DataInputStream in) {

  public void beginRequest() throws IOException {
    out.write(0);
  }

  public void writeBytes(byte[] bytes) throws IOException {
    out.writeInt(bytes.length);
    out.write(bytes);
  }

  public void writeText(String text) throws IOException {
    writeBytes(text.getBytes(UTF_8));
  }

  public void writeTexts(List<String> texts) throws IOException {
    out.writeInt(texts.size());
    for (String text : texts) {
      writeText(text);
    }
  }

  public void writeFiles(Map<String, byte[]> files) throws IOException {
    out.writeInt(files.size());
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      writeText(file.getKey());
      writeBytes(file.getValue());
    }
  }

  public byte[] readBytes(int maxBytes) throws IOException {
    int length = in.readInt();
    if (length < 0 || length > maxBytes) {
      throw new IOException("a reply of " + length + " bytes");
    }
    byte[] bytes = new byte[length];
    in.readFully(bytes);
    return bytes;
  }

  public String readText(int maxBytes) throws IOException {
    return new String(readBytes(maxBytes), UTF_8);
  }
}

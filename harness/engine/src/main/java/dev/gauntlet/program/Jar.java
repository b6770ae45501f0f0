package dev.gauntlet.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.cache.Content;
import dev.gauntlet.status.JudgeFailureException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.time.LocalDateTime;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/** Reads and writes jars. They are uncompressed, so that a JVM starts sooner, and reproducible. */
final class Jar {
  private static final String SUFFIX = ".class";

  private Jar() {}

  static void write(Map<String, byte[]> classes, OutputStream out) throws IOException {
    Map<String, byte[]> files = new TreeMap<>();
    classes.forEach((name, bytes) -> files.put(name.replace('.', '/') + SUFFIX, bytes));
    writeFiles(files, out);
  }

  static void writeFiles(Map<String, byte[]> files, OutputStream out) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes, UTF_8)) {
      for (Map.Entry<String, byte[]> file : new TreeMap<>(files).entrySet()) {
        CRC32 crc = new CRC32();
        crc.update(file.getValue());
        ZipEntry entry = new ZipEntry(file.getKey());
        entry.setMethod(ZipEntry.STORED);
        entry.setSize(file.getValue().length);
        entry.setCrc(crc.getValue());
        entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
        zip.putNextEntry(entry);
        zip.write(file.getValue());
      }
    }
    bytes.writeTo(out);
  }

  static Map<String, byte[]> classes(Content jar) {
    Map<String, byte[]> classes = new TreeMap<>();
    for (Map.Entry<String, byte[]> file : files(jar).entrySet()) {
      String name = file.getKey();
      if (name.endsWith(SUFFIX)) {
        String className = name.substring(0, name.length() - SUFFIX.length()).replace('/', '.');
        classes.put(className, file.getValue());
      }
    }
    return classes;
  }

  static Map<String, byte[]> files(Content jar) {
    Map<String, byte[]> files = new TreeMap<>();
    try (ZipInputStream zip = new ZipInputStream(jar.open(), UTF_8)) {
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        files.put(entry.getName(), zip.readAllBytes());
      }
    } catch (IOException e) {
      throw new JudgeFailureException(
          "cannot read a compiled program", e, "Run the command again.");
    }
    return files;
  }
}

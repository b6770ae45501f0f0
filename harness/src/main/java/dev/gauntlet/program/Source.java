package dev.gauntlet.program;

import dev.gauntlet.cache.Hash;
import dev.gauntlet.diagnostic.BadInput;
import dev.gauntlet.diagnostic.MissingFile;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.text.Decoding;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A program as it was written: its files' bytes, by their names below its folder. */
public record Source(SortedMap<String, byte[]> files) {
  public Source {
    files = Collections.unmodifiableSortedMap(new TreeMap<>(files));
  }

  public static Source of(Map<String, byte[]> files) {
    return new Source(new TreeMap<>(files));
  }

  /** Whether a file with this name, or path below a folder, is part of a program. */
  public static boolean isSourceFile(String name) {
    for (String part : name.split("/")) {
      if (part.startsWith(".") || part.equals("__MACOSX") || part.equals("module-info.java")) {
        return false;
      }
    }
    String lower = name.toLowerCase(Locale.ROOT);
    return lower.endsWith(".java") || lower.endsWith(".java.txt");
  }

  /** Reads a file, or the source files below a folder. Links inside a folder are not followed. */
  public static Source read(Path path, long mostBytes) {
    if (!Files.exists(path)) {
      throw MissingFile.at(Place.NOWHERE, path);
    }
    SortedMap<String, byte[]> files = new TreeMap<>();
    long left = mostBytes;
    try {
      for (Map.Entry<String, Path> file : list(path).entrySet()) {
        try (InputStream in = Files.newInputStream(file.getValue())) {
          byte[] bytes = in.readNBytes((int) Math.min(left + 1, Integer.MAX_VALUE - 8));
          files.put(file.getKey(), bytes);
          left -= bytes.length;
        }
        if (left < 0) {
          throw new BadInput(
              Place.of(path),
              "the source is over the limit of " + Limits.size(mostBytes),
              "Make it smaller, or raise limits.code (in KiB) in problem.yaml.");
        }
      }
    } catch (IOException | UncheckedIOException e) {
      throw BadInput.unreadable(path, e);
    }
    if (files.isEmpty()) {
      throw new BadInput(
          Place.of(path), "no source file here", "Give a .java file, or a folder that holds some.");
    }
    return new Source(files);
  }

  private static Map<String, Path> list(Path path) throws IOException {
    if (!Files.isDirectory(path)) {
      String name = path.getFileName().toString();
      return isSourceFile("x" + name) ? Map.of(name, path) : Map.of();
    }
    Path folder = path.toRealPath();
    Map<String, Path> found = new TreeMap<>();
    try (Stream<Path> all = Files.walk(folder)) {
      all.filter(file -> isSourceFile(folder.relativize(file).toString()))
          .filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))
          .forEach(file -> found.put(folder.relativize(file).toString(), file));
    }
    return found;
  }

  public long size() {
    return files.values().stream().mapToLong(bytes -> bytes.length).sum();
  }

  /** Covers the names too, since messages and stack traces show them. */
  public String hash() {
    List<String> parts = new ArrayList<>();
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      parts.add(file.getKey());
      parts.add(Hash.of(file.getValue()));
    }
    return Hash.ofParts(parts.toArray());
  }

  public Optional<String> line(Place place) {
    byte[] bytes = files.get(place.file());
    return bytes == null || place.line() < 1
        ? Optional.empty()
        : Decoding.decode(bytes).lines().skip(place.line() - 1).findFirst();
  }
}

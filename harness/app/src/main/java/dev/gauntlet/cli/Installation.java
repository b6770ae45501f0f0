package dev.gauntlet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** The version and the location of this copy of Gauntlet. */
public final class Installation {
  private Installation() {}

  public static String version() {
    try (InputStream in = Installation.class.getResourceAsStream("/version.txt")) {
      return new String(Objects.requireNonNull(in).readAllBytes(), UTF_8).strip();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the nearest folder above the code that holds the launcher script. */
  public static Path home() {
    Path code;
    try {
      code =
          Path.of(Installation.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
    for (Path folder = code; folder != null; folder = folder.getParent()) {
      if (Files.isRegularFile(folder.resolve("gauntlet"))) {
        return folder;
      }
    }
    return code;
  }
}

package dev.gauntlet;

import dev.gauntlet.cache.Cache;
import dev.gauntlet.cache.TempFolder;
import dev.gauntlet.status.JudgeFailureException;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Path;
import java.util.Collections;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.jspecify.annotations.Nullable;

/**
 * The bundled problems inside the engine's jar. They are unpacked when first needed, and removed
 * again on closing.
 */
final class EmbeddedProblems implements AutoCloseable {
  private static final String RESOURCE = "/embedded/problems";

  private final Cache cache;
  private @Nullable TempFolder unpacked;

  EmbeddedProblems(Cache cache) {
    this.cache = cache;
  }

  synchronized Path folder() {
    if (unpacked != null) {
      return unpacked.path();
    }
    URL url = EmbeddedProblems.class.getResource(RESOURCE);
    if (url == null) {
      throw new JudgeFailureException(
          "this jar holds no bundled problems", "Depend on the artifact gauntlet-engine.");
    }
    try {
      if (!(url.openConnection() instanceof JarURLConnection connection)) {
        return Path.of(url.toURI());
      }
      connection.setUseCaches(false);
      try (JarFile jar = connection.getJarFile()) {
        unpacked = unpack(jar);
        return unpacked.path();
      }
    } catch (IOException | URISyntaxException e) {
      throw new JudgeFailureException(
          "cannot read Gauntlet's own jar: " + e.getMessage(), "Build or install it again.");
    }
  }

  private TempFolder unpack(JarFile jar) throws IOException {
    TempFolder folder = cache.newTempFolder();
    String prefix = RESOURCE.substring(1) + "/";
    for (JarEntry entry : Collections.list(jar.entries())) {
      if (entry.getName().startsWith(prefix) && !entry.isDirectory()) {
        try (InputStream in = jar.getInputStream(entry)) {
          folder.write(entry.getName().substring(prefix.length()), in::transferTo);
        }
      }
    }
    return folder;
  }

  @Override
  public synchronized void close() {
    if (unpacked != null) {
      unpacked.close();
    }
  }
}

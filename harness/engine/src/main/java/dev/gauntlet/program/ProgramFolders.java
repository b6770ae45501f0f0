package dev.gauntlet.program;

import dev.gauntlet.cache.Cache;
import dev.gauntlet.cache.TempFolder;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Writes each program that runs from a folder to disk once. Closing this deletes the folders. */
final class ProgramFolders implements AutoCloseable {
  private final Cache cache;
  private final Set<String> written = new HashSet<>();
  private @Nullable TempFolder temp;

  ProgramFolders(Cache cache) {
    this.cache = cache;
  }

  synchronized Path folder(String hash, Supplier<Map<String, byte[]>> files) {
    if (temp == null) {
      temp = cache.newTempFolder();
    }
    String name = hash.substring(0, 24);
    if (!written.contains(hash)) {
      for (Map.Entry<String, byte[]> file : files.get().entrySet()) {
        Path path = temp.write(name + "/" + file.getKey(), out -> out.write(file.getValue()));
        // A compiler's box cannot set permissions, so every file is made executable.
        path.toFile().setExecutable(true);
      }
      written.add(hash);
    }
    return temp.subfolder(name);
  }

  @Override
  public synchronized void close() {
    if (temp != null) {
      temp.close();
      temp = null;
      written.clear();
    }
  }
}

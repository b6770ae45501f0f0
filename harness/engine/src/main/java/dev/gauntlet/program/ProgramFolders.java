package dev.gauntlet.program;

import dev.gauntlet.cache.Cache;
import dev.gauntlet.cache.TempFolder;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Writes each program that runs from a folder to disk once. Closing this deletes the folders. */
final class ProgramFolders implements AutoCloseable {
  private final Cache cache;
  private final Map<String, Path> folders = new HashMap<>();
  private @Nullable TempFolder temp;

  ProgramFolders(Cache cache) {
    this.cache = cache;
  }

  synchronized Path folder(String hash, Supplier<Map<String, byte[]>> files) {
    if (temp == null) {
      temp = cache.newTempFolder();
    }
    TempFolder all = temp;
    return folders.computeIfAbsent(
        hash,
        absent -> {
          String name = hash.substring(0, 24);
          // A compiler's box cannot set permissions, so every file is made executable.
          files
              .get()
              .forEach(
                  (file, bytes) ->
                      all.write(name + "/" + file, out -> out.write(bytes))
                          .toFile()
                          .setExecutable(true));
          return all.subfolder(name);
        });
  }

  @Override
  public synchronized void close() {
    if (temp != null) {
      temp.close();
      temp = null;
      folders.clear();
    }
  }
}

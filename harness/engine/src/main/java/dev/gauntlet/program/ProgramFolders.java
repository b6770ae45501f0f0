package dev.gauntlet.program;

import dev.gauntlet.cache.Cache;
import dev.gauntlet.cache.TempFolder;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Programs that run from a folder, each unpacked once. The folders last until this is closed. */
final class ProgramFolders implements AutoCloseable {
  private final Cache cache;
  private final Map<String, Path> folders = new HashMap<>();
  private @Nullable TempFolder scratch;

  ProgramFolders(Cache cache) {
    this.cache = cache;
  }

  synchronized Path folder(String hash, Supplier<Map<String, byte[]>> files) {
    if (scratch == null) {
      scratch = cache.newTempFolder();
    }
    TempFolder all = scratch;
    return folders.computeIfAbsent(
        hash,
        absent -> {
          String name = hash.substring(0, 24);
          // A compiler's box cannot set modes, so which of its files are programs is not known.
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
    if (scratch != null) {
      scratch.close();
      scratch = null;
      folders.clear();
    }
  }
}

package dev.gauntlet.cache;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CacheTest {
  private static final String KEY = Hash.ofParts("key");
  private static final byte[] BYTES = {1, 2, 3};

  @TempDir Path folder;

  /** Landlock allows an inode, so a new one would be shut to a box that is just starting. */
  @Test
  void storingAnEntryAgainKeepsItsFileUnlessThatIsDamaged() throws IOException {
    Cache cache = new Cache(folder);
    Content.Cached entry = cache.store("programs", KEY, out -> out.write(BYTES));
    Path same = Files.createLink(folder.resolve("same"), entry.path());

    cache.store("programs", KEY, out -> out.write(BYTES));
    cache.alias("programs", KEY, cache.store("large", KEY, out -> out.write(BYTES)));
    assertThat(Files.isSameFile(same, entry.path())).isTrue();

    Files.write(entry.path(), new byte[] {1, 2, 4});
    cache.store("programs", KEY, out -> out.write(BYTES));
    assertThat(cache.find("programs", KEY).orElseThrow().bytes()).isEqualTo(BYTES);
    assertThat(folder.resolve("v1/tmp")).isEmptyDirectory();
  }
}

package dev.gauntlet.cache;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.gauntlet.status.JudgeFailureException;
import java.io.BufferedOutputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;

/**
 * Files that can be made again, each found by a hash of all that went into it.
 *
 * <p>An entry is a file named after its key and its content, and a small index file that points to
 * it. Both arrive in one step and a name never gets other content, so runs share a cache without
 * locks. An entry is checked whenever it is looked up, and a damaged one counts as absent.
 */
public final class Cache {
  private static final String REMEDY =
      "Free some space, or set GAUNTLET_CACHE to a folder that you can write.";

  private final Path root;
  private final TempFiles scratch;

  /** Writes an entry's bytes. If it throws, nothing is stored. */
  @FunctionalInterface
  public interface ContentWriter {
    void write(OutputStream out) throws IOException;
  }

  public Cache(Path root) {
    this.root = root.toAbsolutePath().normalize();
    this.scratch = new TempFiles(this.root.resolve("v1/tmp"));
    scratch.clearLeftovers();
  }

  public static Path location(Map<String, String> environment) {
    String own = environment.getOrDefault("GAUNTLET_CACHE", "");
    String shared = environment.getOrDefault("XDG_CACHE_HOME", "");
    String home = environment.getOrDefault("HOME", "");
    if (!own.isEmpty()) {
      return Path.of(own);
    }
    return shared.startsWith("/")
        ? Path.of(shared, "gauntlet")
        : Path.of(home.isEmpty() ? System.getProperty("user.home") : home, ".cache", "gauntlet");
  }

  public Path root() {
    return root;
  }

  /**
   * An empty folder that is removed when it is closed, or by the next run if this one is killed.
   */
  public TempFolder newTempFolder() {
    try {
      return new TempFolder(scratch.draft());
    } catch (IOException e) {
      throw new JudgeFailureException("cannot write the cache in " + root, e, REMEDY);
    }
  }

  public Content.Cached getOrCreate(String kind, String key, ContentWriter maker) {
    return find(kind, key).orElseGet(() -> store(kind, key, maker));
  }

  public Optional<Content.Cached> find(String kind, String key) {
    try (InputStream index = new FileInputStream(index(kind, key).toFile())) {
      String[] fields = new String(index.readNBytes(200), ISO_8859_1).split(" ");
      if (fields.length != 3 || fields[0].length() != 64) {
        return Optional.empty();
      }
      Content.Cached entry =
          new Content.Cached(file(kind, key, fields[0]), Long.parseLong(fields[1]), fields[0]);
      return intact(entry, Long.parseLong(fields[2])) ? Optional.of(entry) : Optional.empty();
    } catch (IOException | IllegalArgumentException absentOrDamaged) {
      return Optional.empty();
    }
  }

  public Content.Cached store(String kind, String key, ContentWriter maker) {
    try (TempFiles.Draft draft = scratch.draft();
        TempFiles.Draft index = scratch.draft()) {
      MessageDigest digest = Hash.digest();
      CRC32 crc = new CRC32();
      OutputStream out =
          new BufferedOutputStream(
              new CheckedOutputStream(new DigestOutputStream(draft.out(), digest), crc), 1 << 16);
      maker.write(out);
      out.flush();
      String hash = HexFormat.of().formatHex(digest.digest());
      Content.Cached entry = new Content.Cached(file(kind, key, hash), draft.size(), hash);
      index.out().write((hash + " " + entry.size() + " " + crc.getValue()).getBytes(ISO_8859_1));
      Files.createDirectories(root.resolve("v1").resolve(kind));
      if (kind.equals(EmbeddedFiles.KIND)) {
        draft.makeExecutable();
      }
      // A box is allowed a file by its inode, so one that another run is using must stay.
      if (!draft.publishIfAbsent(entry.path()) && !intact(entry, crc.getValue())) {
        draft.publish(entry.path());
      }
      index.publish(index(kind, key));
      return entry;
    } catch (IOException e) {
      throw new JudgeFailureException("cannot write the cache in " + root, e, REMEDY);
    }
  }

  /** Stores an entry under a second key, for one that was made before its use was known. */
  public Content.Cached alias(String kind, String key, Content.Cached entry) {
    try (TempFiles.Draft index = scratch.draft()) {
      Content.Cached same =
          new Content.Cached(file(kind, key, entry.hash()), entry.size(), entry.hash());
      Files.createDirectories(root.resolve("v1").resolve(kind));
      Files.createLink(same.path(), entry.path());
      String name = entry.path().getFileName().toString();
      Files.copy(entry.path().resolveSibling(name.substring(0, name.indexOf('.'))), index.out());
      index.publish(index(kind, key));
      return same;
    } catch (IOException | UnsupportedOperationException noLink) {
      return store(kind, key, out -> Files.copy(entry.path(), out));
    }
  }

  /** Frees the space of an entry that will not be wanted again. */
  public void discard(Content content) {
    if (content instanceof Content.Cached entry) {
      entry.path().toFile().delete();
    }
  }

  /** A checksum, since it only has to catch damage and is many times faster than the hash. */
  private static boolean intact(Content.Cached entry, long expectedCrc) {
    CRC32 crc = new CRC32();
    long size = 0;
    byte[] buffer = new byte[(int) Math.max(1, Math.min(entry.size(), 1 << 16))];
    try (InputStream in = entry.open()) {
      for (int got = in.read(buffer); got >= 0; got = in.read(buffer)) {
        crc.update(buffer, 0, got);
        size += got;
      }
    } catch (IOException absentOrUnreadable) {
      return false;
    }
    return size == entry.size() && crc.getValue() == expectedCrc;
  }

  private Path index(String kind, String key) {
    return root.resolve("v1").resolve(kind).resolve(key.substring(0, 40));
  }

  private Path file(String kind, String key, String hash) {
    return index(kind, key).resolveSibling(key.substring(0, 40) + "." + hash);
  }
}

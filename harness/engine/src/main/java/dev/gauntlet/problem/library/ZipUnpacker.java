package dev.gauntlet.problem.library;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.cache.Hash;
import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.IoErrors;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.problem.testcaseac.TestcaseAcFolder;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;

/** Unpacks a zipped library. No entry is written outside the folder, or through a link. */
final class ZipUnpacker {
  private static final int MAX_LINK_BYTES = 4096;

  private final LibrarySource source;
  private final Path file;

  ZipUnpacker(LibrarySource source) {
    this.source = source;
    this.file = Path.of(source.location());
  }

  String hash() {
    try (InputStream in = Files.newInputStream(file)) {
      return Hash.of(in);
    } catch (IOException e) {
      throw BadInputException.unreadable(file, e);
    }
  }

  void unpack(Path folder) {
    try (ZipFile zip = ZipFile.builder().setPath(file).get()) {
      List<ZipArchiveEntry> entries =
          Collections.list(zip.getEntries()).stream()
              .filter(entry -> !entry.isDirectory() && !entry.getName().startsWith("__MACOSX/"))
              .toList();
      SizeBudget budget = new SizeBudget(source);
      for (ZipArchiveEntry entry : entries) {
        budget.addFile();
        budget.addBytes(entry.getSize());
      }
      String wrapper = wrapperOf(entries.stream().map(ZipArchiveEntry::getName).toList());
      Map<Path, Path> links = new LinkedHashMap<>();
      for (ZipArchiveEntry entry : entries) {
        Path target = targetOf(entry.getName(), wrapper, folder);
        Files.createDirectories(target.resolveSibling(""));
        try (InputStream in = zip.getInputStream(entry)) {
          if (entry.isUnixSymlink()) {
            links.put(target, Path.of(new String(in.readNBytes(MAX_LINK_BYTES), UTF_8)));
          } else {
            copy(entry, in, target);
          }
        }
      }
      // Links come last, when every folder is a real one. Loading a problem checks where they lead.
      for (Map.Entry<Path, Path> link : links.entrySet()) {
        Files.createSymbolicLink(link.getKey(), link.getValue());
      }
    } catch (IOException e) {
      throw refusal("cannot unpack it: " + IoErrors.reason(e));
    } catch (InvalidPathException e) {
      throw refusal("it holds a name that no file can have");
    }
  }

  /** Returns the one folder that holds everything, as in a zip from GitHub, or else "". */
  private static String wrapperOf(List<String> names) {
    String top = names.isEmpty() ? "" : names.get(0).substring(0, names.get(0).indexOf('/') + 1);
    boolean wraps =
        names.stream().allMatch(name -> name.startsWith(top))
            && !List.of("/", "../", TestcaseAcFolder.PROBLEMS + "/").contains(top)
            && !names.contains(top + "problem.yaml");
    return wraps ? top : "";
  }

  private Path targetOf(String name, String wrapper, Path folder) {
    Path target = folder.resolve(name.substring(wrapper.length())).normalize();
    if (!target.startsWith(folder) || target.equals(folder)) {
      throw refusal("its entry '" + SafeText.line(name) + "' leads out of it");
    }
    return target;
  }

  /** Writes no more than the size that was counted, and checks the entry's checksum. */
  private static void copy(ZipArchiveEntry entry, InputStream in, Path target) throws IOException {
    var checked = new CheckedInputStream(in, new CRC32());
    try (OutputStream out = Files.newOutputStream(target, StandardOpenOption.CREATE_NEW)) {
      byte[] buffer = new byte[1 << 13];
      long left = entry.getSize();
      for (int count = checked.read(buffer); count >= 0 && left >= count; ) {
        out.write(buffer, 0, count);
        left -= count;
        count = checked.read(buffer);
      }
      if (left != 0 || checked.getChecksum().getValue() != entry.getCrc()) {
        throw new IOException(SafeText.line(entry.getName()) + " is damaged");
      }
    }
  }

  private BadInputException refusal(String message) {
    return new BadInputException(
        Place.of(file), message, "A library is a git URL, a folder, or a zip of such a folder.");
  }
}

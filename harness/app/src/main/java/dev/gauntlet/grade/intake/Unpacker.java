package dev.gauntlet.grade.intake;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.gauntlet.diagnostic.IoErrors;
import dev.gauntlet.diagnostic.SafeText;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;

/** Walks one submission within fixed budgets, which all of its archives share. */
final class Unpacker {
  static final int MAX_ENTRIES = 10_000;
  static final int MAX_NESTING = 3;
  static final int MAX_ARCHIVE_MB = 50;
  static final int MAX_UNPACKED_MB = 500;
  private static final int LONGEST_PATH = 1024;
  private static final int MAX_FAILURES = 10;
  private static final int MAX_NOTES = 4;
  private static final Set<String> BUILD_FOLDERS = Set.of("target", "build", "out", "bin");
  private static final Set<String> DESCRIPTORS = Set.of("module-info", "package-info");
  private static final Pattern UNIT_TEST =
      Pattern.compile("(?m)^import +(static +)?(org\\.junit|org\\.testng|junit\\.framework)\\.");

  private final SourceRules rules;
  private final List<SentFile> files = new ArrayList<>();
  private final List<String> others = new ArrayList<>();
  private final List<String> refusals = new ArrayList<>();
  private int entriesLeft = MAX_ENTRIES;
  private int archiveBytesLeft = MAX_ARCHIVE_MB << 20;
  private int sourceBytesLeft;
  private int failures;
  private long upload;
  private boolean unreadable;

  Unpacker(SourceRules rules) {
    this.rules = rules;
    sourceBytesLeft = rules.mostBytes();
  }

  Contents unpack(List<Claim> claims) {
    try {
      for (Claim claim : claims) {
        upload = claim.upload();
        visit(claim.node(), claim.sentAs(), 0);
      }
    } catch (TooMuch e) {
      return new Contents(List.of(), List.of("refused: " + e.getMessage()), unreadable);
    }
    List<String> notes = new ArrayList<>(refusals.stream().limit(MAX_NOTES).toList());
    if (refusals.size() > MAX_NOTES) {
      notes.add("refused " + (refusals.size() - MAX_NOTES) + " more entries");
    }
    if (files.isEmpty() && !others.isEmpty()) {
      notes.add("no source file, only " + some(others));
    } else if (files.isEmpty() && notes.isEmpty()) {
      notes.add("the submission holds no files");
    }
    List<SentFile> own = files.stream().filter(file -> !isScaffolding(file)).toList();
    return new Contents(own.isEmpty() ? files : own, notes, unreadable);
  }

  /** A few names of a list that may be long. */
  static String some(List<String> paths) {
    List<String> shown = paths.stream().limit(3).map(path -> SafeText.clip(path, 80)).toList();
    int more = paths.size() - shown.size();
    return String.join(", ", shown) + (more > 0 ? " and " + more + " more" : "");
  }

  /** What an IDE project holds beside the solution, and would not compile with it. */
  private static boolean isScaffolding(SentFile file) {
    List<String> steps = List.of(file.path().split("/"));
    List<String> above = steps.contains("src") ? steps.subList(0, steps.indexOf("src")) : steps;
    return (above.stream().anyMatch(BUILD_FOLDERS::contains) && file.path().contains("generated"))
        || DESCRIPTORS.contains(Names.stem(file.path()))
        || isUnitTest(new String(file.bytes(), ISO_8859_1));
  }

  /** The plain search is many times faster than the pattern, and rules out nearly every file. */
  private static boolean isUnitTest(String text) {
    return (text.contains("junit") || text.contains("testng")) && UNIT_TEST.matcher(text).find();
  }

  private void visit(Node node, String path, int nesting) throws TooMuch {
    if (--entriesLeft < 0) {
      throw new TooMuch("more than " + MAX_ENTRIES + " files and folders");
    }
    String shown = path.isEmpty() ? node.name() : path;
    if (path.length() > LONGEST_PATH) {
      refuse(shown, "its path is longer than " + LONGEST_PATH + " characters");
      return;
    }
    try {
      switch (node.kind()) {
        case FOLDER -> folder(node, path, nesting);
        case FILE -> file(node, shown, nesting);
        case LINK -> refuse(shown, "it is a link");
        case ESCAPE -> refuse(shown, "its path leaves the submission's folder");
        case SPECIAL -> refuse(shown, "it is not a regular file");
      }
    } catch (IOException e) {
      unreadable |= node instanceof DiskNode;
      failed(shown, IoErrors.reason(e));
    } catch (RuntimeException e) {
      // Decompressors answer some damaged data with an unchecked exception.
      failed(shown, "it is damaged");
    }
  }

  private void folder(Node node, String path, int nesting) throws IOException, TooMuch {
    for (Node child : node.children(MAX_ENTRIES + 1)) {
      if (!Names.isClutter(child)) {
        visit(child, path.isEmpty() ? child.name() : path + "/" + child.name(), nesting);
      }
    }
  }

  private void file(Node node, String path, int nesting) throws IOException, TooMuch {
    if (rules.isSource().test(path)) {
      byte[] bytes = read(node, sourceBytesLeft);
      sourceBytesLeft -= bytes.length;
      if (sourceBytesLeft < 0) {
        throw new TooMuch("more than " + (rules.mostBytes() >> 10) + " KB of source code");
      }
      files.add(new SentFile(path, bytes, upload));
    } else if (Names.isClosedArchive(path)) {
      refuse(path, "only zip, tar and tar.gz archives can be opened");
    } else if (!Names.isArchive(path)) {
      others.add(Names.last(path));
    } else if (nesting >= MAX_NESTING) {
      refuse(path, "archives are nested more than " + MAX_NESTING + " deep");
    } else if (node.size() > archiveBytesLeft) {
      refuse(path, tooLarge());
    } else {
      archive(read(node, archiveBytesLeft), path, nesting + 1);
    }
  }

  private void archive(byte[] packed, String path, int nesting) throws TooMuch {
    try {
      byte[] bytes = spend(packed);
      if (bytes.length > 2 && bytes[0] == 0x1f && bytes[1] == (byte) 0x8b) {
        try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(bytes))) {
          bytes = spend(in.readNBytes(archiveBytesLeft + 1));
        }
      }
      Archive archive = open(bytes, path);
      if (archive.unpackedSize() > (long) MAX_UNPACKED_MB << 20) {
        throw new IOException("it unpacks to more than " + MAX_UNPACKED_MB + " MB");
      }
      folder(archive.root(), path, nesting);
    } catch (IOException e) {
      failed(path, IoErrors.reason(e));
    }
  }

  private byte[] spend(byte[] bytes) throws IOException {
    boolean fits = bytes.length <= archiveBytesLeft;
    archiveBytesLeft = Math.max(0, archiveBytesLeft - bytes.length);
    if (!fits) {
      throw new IOException(tooLarge());
    }
    return bytes;
  }

  private static Archive open(byte[] bytes, String path) throws IOException {
    boolean zip = Names.lower(path).endsWith(".zip");
    try {
      if (zip && directoryRecords(bytes) > MAX_ENTRIES) {
        throw new Archive.TooMany();
      }
      return zip
          ? Archive.zip(new SeekableInMemoryByteChannel(bytes), MAX_ENTRIES)
          : Archive.tar(bytes, MAX_ENTRIES);
    } catch (Archive.TooMany e) {
      throw new IOException("it holds more than " + MAX_ENTRIES + " entries", e);
    } catch (IOException | RuntimeException e) {
      throw new IOException("it is damaged, or is no " + (zip ? "zip" : "tar") + " archive", e);
    }
  }

  /** Counted before opening, since the count that a zip declares may lie and each costs memory. */
  private static int directoryRecords(byte[] zip) {
    int count = 0;
    for (int i = 0; i + 3 < zip.length; i++) {
      if (zip[i] == 'P' && zip[i + 1] == 'K' && zip[i + 2] == 1 && zip[i + 3] == 2) {
        count++;
      }
    }
    return count;
  }

  /** One byte more than {@code most} tells the caller that there was too much. */
  private static byte[] read(Node node, int most) throws IOException {
    try (InputStream in = node.open()) {
      return in.readNBytes(most + 1);
    }
  }

  private static String tooLarge() {
    return "one student's archives may take " + MAX_ARCHIVE_MB + " MB in all";
  }

  /** A read that fails may have inflated a great deal first, so failures have a budget too. */
  private void failed(String path, String reason) throws TooMuch {
    if (++failures > MAX_FAILURES) {
      throw new TooMuch(
          "more than " + MAX_FAILURES + " entries cannot be read; of the last, " + reason);
    }
    refuse(path, reason);
  }

  private void refuse(String path, String reason) {
    refusals.add("refused " + SafeText.clip(path, 120) + ": " + reason);
  }

  /** The submission as a whole is past a limit, so no part of it can be trusted to be all. */
  private static final class TooMuch extends Exception {
    TooMuch(String message) {
      super(message);
    }
  }
}

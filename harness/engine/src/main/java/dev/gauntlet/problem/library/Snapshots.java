package dev.gauntlet.problem.library;

import dev.gauntlet.cache.TempFolder;
import dev.gauntlet.io.AtomicFiles;
import dev.gauntlet.problem.LibraryOrigin;
import dev.gauntlet.problem.testcaseac.TestcaseAcFolder;
import dev.gauntlet.problem.zip.ZipUnpacker;
import dev.gauntlet.status.JudgeFailureException;
import dev.gauntlet.status.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A folder of unpacked libraries, each named after its commit or the hash of its zip. A snapshot
 * appears whole, with its index, and never changes.
 */
record Snapshots(Path folder, Map<String, String> environment) {
  private static final String FILES = "files";
  private static final String INDEX = "index.tsv";

  boolean has(String version) {
    return Files.isRegularFile(folder.resolve(version).resolve(INDEX));
  }

  Library open(String version, LibraryOrigin origin) {
    Path snapshot = folder.resolve(version);
    return new Library(
        origin, snapshot.resolve(FILES), Optional.of(snapshot.resolve(INDEX)), Map.of());
  }

  /** Makes a snapshot of a git revision or a zip, unless there is one, and returns its version. */
  String create(LibrarySource source, String revision, Progress progress) {
    try (TempFolder temp = TempFolder.in(folder.resolve("tmp"))) {
      Path files = temp.subfolder("snapshot/" + FILES);
      progress.show("Reading " + source.shown(), 0, 0);
      String version;
      Runnable unpack;
      if (source.kind() == LibrarySource.Kind.GIT) {
        GitDownload git = new GitDownload(source, temp, environment);
        version = git.fetch(revision);
        unpack = () -> git.checkOut(version, files);
      } else {
        ZipUnpacker zip =
            new ZipUnpacker(
                Path.of(source.location()),
                "A library is a git URL, a folder, or a zip of such a folder.");
        version = zip.hash();
        unpack = () -> zip.unpack(files, source.newSizeBudget(), Snapshots::wrapperOf);
      }
      if (!has(version)) {
        progress.show("Unpacking", 0, 0);
        unpack.run();
        progress.show("Listing the problems", 0, 0);
        writeIndex(source, files);
        publish(files.resolveSibling(""), version);
      }
      return version;
    } catch (IOException e) {
      throw new JudgeFailureException(
          "cannot write " + folder, e, "Check its permissions and the free space.");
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

  private static void writeIndex(LibrarySource source, Path files) throws IOException {
    LibraryOrigin origin = new LibraryOrigin("", source.shown(), Optional.empty(), List.of());
    Path index = files.resolveSibling(INDEX);
    Files.writeString(index, new Library(origin, files, Optional.empty(), Map.of()).indexText());
    new Library(origin, files, Optional.of(index), Map.of()).requireProblems();
  }

  private void publish(Path finished, String version) throws IOException {
    try {
      if (!has(version)) {
        TempFolder.delete(folder.resolve(version));
        AtomicFiles.move(finished, folder.resolve(version));
      }
    } catch (IOException e) {
      // Another run may have published the same version first.
      if (!has(version)) {
        throw e;
      }
    }
  }

  /** Removes a snapshot. It is moved away first, so that nobody finds a part of it. */
  void delete(String version) throws IOException {
    try (TempFolder temp = TempFolder.in(folder.resolve("tmp"))) {
      if (Files.exists(folder.resolve(version))) {
        AtomicFiles.move(folder.resolve(version), temp.path().resolve(version));
      }
    }
  }
}

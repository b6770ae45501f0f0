package dev.gauntlet.grade.output;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.IoErrors;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.io.AtomicFiles;
import dev.gauntlet.io.AtomicFiles.ContentWriter;
import dev.gauntlet.status.JudgeFailureException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The folder behind {@code --out}, held by one run at a time. A file is written beside its place
 * and then renamed, and one that would not change is left alone.
 */
public final class OutputFolder implements AutoCloseable {
  public static final String GRADES = "grades.csv";
  public static final String RESULTS = "results.json";
  public static final String INDEX = "index.html";
  public static final String GRADEBOOK = "gradebook.csv";
  public static final String STUDENTS = "students";
  public static final String FEEDBACK = "feedback";
  public static final String SOURCES = "sources";
  public static final String STATE = ".gauntlet";
  private static final List<String> OWNED =
      List.of(GRADES, RESULTS, INDEX, GRADEBOOK, STUDENTS, FEEDBACK, SOURCES);
  private static final String REMEDY =
      "Make room or close the program that holds it; then run the same command again.";

  private final Path root;
  private final FileChannel lock;
  private final Set<Path> current = new HashSet<>();

  private OutputFolder(Path root, FileChannel lock) {
    this.root = root;
    this.lock = lock;
  }

  /** Refuses a folder where grading would replace one of the inputs, or a file it did not write. */
  public static OutputFolder open(Path root, List<Path> inputs) {
    Place place = Place.of(root);
    try {
      boolean ours = Files.exists(root.resolve(STATE).resolve("lock"));
      for (String name : OWNED) {
        if (Files.exists(root.resolve(name), NOFOLLOW_LINKS)) {
          checkReplaceable(root, name, ours, inputs);
        }
      }
      Files.createDirectories(root.resolve(STATE));
      FileChannel lock = FileChannel.open(root.resolve(STATE).resolve("lock"), CREATE, WRITE);
      if (!tryLock(lock)) {
        lock.close();
        throw new BadInputException(
            place,
            "another run is grading into this folder",
            "Wait for it, or choose another --out.");
      }
      return new OutputFolder(root, lock);
    } catch (IOException e) {
      throw new BadInputException(
          place,
          "cannot write there: " + IoErrors.reason(e),
          "Give --out a folder that you may write to.");
    }
  }

  private static void checkReplaceable(Path root, String name, boolean ours, List<Path> inputs)
      throws IOException {
    Path owned = root.resolve(name);
    if (!ours) {
      throw new BadInputException(
          Place.of(owned),
          "grading would replace this, and did not write it",
          "Give --out a new folder.");
    }
    for (Path input : inputs) {
      if (Files.exists(input) && input.toRealPath().startsWith(root.toRealPath().resolve(name))) {
        throw new BadInputException(
            Place.of(input), "grading would replace its own input", "Copy it out of " + root + ".");
      }
    }
  }

  private static boolean tryLock(FileChannel channel) throws IOException {
    try {
      return channel.tryLock() != null;
    } catch (OverlappingFileLockException e) {
      return false;
    }
  }

  public Path resolve(String name) {
    return root.resolve(name);
  }

  /** For the many small files, which are compared in memory and can be made again. */
  public synchronized void write(String name, byte[] bytes) {
    Path file = root.resolve(name);
    current.add(file);
    try {
      AtomicFiles.writeUnsynced(file, partial(), bytes);
    } catch (IOException e) {
      throw new JudgeFailureException("cannot write " + file, e, REMEDY);
    }
  }

  /** For the files that hold grades: streamed, and on the disk before they replace the old ones. */
  public synchronized void stream(String name, ContentWriter content) {
    try {
      AtomicFiles.write(root.resolve(name), partial(), content);
    } catch (IOException e) {
      throw new JudgeFailureException("cannot write " + root.resolve(name), e, REMEDY);
    }
  }

  /** The same for a file that lies elsewhere. */
  public static void streamTo(Path file, ContentWriter content) {
    try {
      AtomicFiles.write(file, content);
    } catch (IOException e) {
      throw new JudgeFailureException("cannot write " + file.toAbsolutePath(), e, REMEDY);
    }
  }

  public void delete(String name) {
    try {
      Files.deleteIfExists(root.resolve(name));
    } catch (IOException e) {
      throw new JudgeFailureException("cannot delete " + root.resolve(name), e, REMEDY);
    }
  }

  /** Deletes whatever this run has not written in one of the folders: it is from an older class. */
  public synchronized void prune(String folder) {
    if (!Files.isDirectory(root.resolve(folder), NOFOLLOW_LINKS)) {
      return;
    }
    Set<Path> kept = new HashSet<>();
    for (Path file : current) {
      for (Path path = file; path != null && kept.add(path); ) {
        path = path.getParent();
      }
    }
    try (Stream<Path> paths = Files.walk(root.resolve(folder))) {
      for (Path stale :
          paths.filter(p -> !kept.contains(p)).sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(stale);
      }
    } catch (IOException e) {
      throw new JudgeFailureException("cannot tidy " + root.resolve(folder), e, REMEDY);
    }
  }

  private Path partial() {
    return root.resolve(STATE).resolve("partial");
  }

  @Override
  public void close() {
    try {
      lock.close();
    } catch (IOException e) {
      throw new JudgeFailureException("cannot release " + root, e, "");
    }
  }
}

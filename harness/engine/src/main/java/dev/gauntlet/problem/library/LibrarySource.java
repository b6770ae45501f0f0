package dev.gauntlet.problem.library;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.problem.zip.SizeBudget;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Where a library comes from.
 *
 * @param location a git URL, or an absolute path
 */
record LibrarySource(Kind kind, String location) {
  private static final int MAX_FILES = 1_000_000;
  private static final long MAX_BYTES = 16L << 30;

  private static final Pattern GIT_URL =
      Pattern.compile("[a-z][a-z+]*://.+|\\w[\\w.-]*@[\\w.-]+:.+");

  /** libraries.yaml holds these names, in lower case. */
  enum Kind {
    GIT,
    FOLDER,
    ZIP;

    String key() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** Tells what the user named. A folder is read in place, unless it is a bare git repository. */
  static LibrarySource of(String text, Path workingDirectory) {
    if (GIT_URL.matcher(text).matches()) {
      return new LibrarySource(Kind.GIT, text);
    }
    Path path = workingDirectory.resolve(text).normalize();
    if (Files.isDirectory(path)) {
      boolean bare =
          Files.isRegularFile(path.resolve("HEAD")) && Files.isDirectory(path.resolve("objects"));
      return new LibrarySource(bare ? Kind.GIT : Kind.FOLDER, path.toString());
    }
    if (Files.isRegularFile(path)) {
      return new LibrarySource(Kind.ZIP, path.toString());
    }
    throw new BadInputException(
        Place.NOWHERE,
        "'" + text + "' is not a git URL, and there is no such folder or zip",
        "A git URL starts with https://, ssh://, file:// or git@.");
  }

  /** Returns the location without any password or token, for messages and results. */
  String shown() {
    return location
        .replaceFirst("^(https?://)[^/]*@", "$1")
        .replaceFirst("^([a-z+]+://[^/:@]*):[^/]*@", "$1@");
  }

  /** Returns the last part of the location, without ".git" or ".zip". */
  String defaultName() {
    String last =
        shown().replaceFirst("(?i)(/?\\.git|\\.zip)?/*$", "").replaceFirst("(?s).*[/:]", "");
    String name = last.replaceAll("[^\\p{L}\\p{N}._-]", "-").replaceFirst("^[._-]+", "");
    return name.isEmpty() ? "library" : name;
  }

  SizeBudget newSizeBudget() {
    return new SizeBudget(shown(), MAX_FILES, MAX_BYTES);
  }
}

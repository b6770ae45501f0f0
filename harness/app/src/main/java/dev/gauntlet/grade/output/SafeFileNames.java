package dev.gauntlet.grade.output;

import dev.gauntlet.diagnostic.SafeText;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Turns names that students chose into safe file names that are unique within one folder. */
public final class SafeFileNames {
  private static final Pattern UNSAFE = Pattern.compile("[^\\p{L}\\p{N}._@-]|^[.-]|\\.$");
  private static final int MAX_LENGTH = 60;

  private final Set<String> taken = new HashSet<>();

  /**
   * A name that has to change gets a hash of the original, and not a counter, so that it stays the
   * same when other students join or leave.
   */
  public String of(String name) {
    String safe = UNSAFE.matcher(name).replaceAll("_");
    if (safe.equals(name) && !name.isEmpty() && name.length() <= MAX_LENGTH && take(name)) {
      return name;
    }
    String unique = SafeText.clip(safe, MAX_LENGTH) + "-" + Integer.toHexString(name.hashCode());
    while (!take(unique)) {
      unique += "-" + taken.size();
    }
    return unique;
  }

  /** A safe name for the last part of a path. It keeps the extension, which tells the language. */
  public String ofFile(String path) {
    String name = path.substring(path.lastIndexOf('/') + 1).replaceFirst("(?i)\\.txt$", "");
    int dot = name.lastIndexOf('.');
    String extension = dot < 0 ? "" : name.substring(dot).toLowerCase(Locale.ROOT);
    return of(name.substring(0, name.length() - extension.length())) + extension;
  }

  private boolean take(String name) {
    return taken.add(name.toLowerCase(Locale.ROOT));
  }
}

package dev.gauntlet.grade.output;

import dev.gauntlet.diagnostic.SafeText;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Turns names that students chose into names that are safe, and distinct, in one folder anywhere.
 */
public final class SafeFileNames {
  private static final Pattern UNSAFE = Pattern.compile("[^\\p{L}\\p{N}._@-]|^[.-]|\\.$");
  private static final int LONGEST = 60;

  private final Set<String> taken = new HashSet<>();

  /**
   * A name that had to change carries a hash of the original, so that it stays with its owner when
   * classmates come and go.
   */
  public String of(String name) {
    String safe = UNSAFE.matcher(name).replaceAll("_");
    if (safe.equals(name) && !name.isEmpty() && name.length() <= LONGEST && take(name)) {
      return name;
    }
    String marked = SafeText.clip(safe, LONGEST) + "-" + Integer.toHexString(name.hashCode());
    while (!take(marked)) {
      marked += "-" + taken.size();
    }
    return marked;
  }

  /** The last name of a path, with the extension that tells its language. */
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

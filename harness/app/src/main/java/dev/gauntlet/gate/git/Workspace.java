package dev.gauntlet.gate.git;

import dev.gauntlet.cache.Cache;
import dev.gauntlet.cache.TempFolder;
import dev.gauntlet.diagnostic.Place;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;

/**
 * The folder that holds the checkouts of one run. It is a temporary folder of the cache, so if the
 * run is killed, the next one removes it.
 */
public final class Workspace implements AutoCloseable {
  private final Git git;
  private final TempFolder folder;
  private final AtomicInteger count = new AtomicInteger();

  public Workspace(Git git, Cache cache) {
    this.git = git;
    this.folder = cache.newTempFolder();
  }

  public Checkout checkout(GitTree tree) {
    return new Checkout(
        git, tree, folder.path().resolve(Integer.toString(count.incrementAndGet())));
  }

  /**
   * Removes the temporary folder from the paths in a text, because it means nothing to a reader.
   */
  public String toRepositoryPaths(String text) {
    String absolute = Pattern.quote(folder.path().toString());
    String asShown = Pattern.quote(Place.of(folder.path()).file());
    return text.replaceAll("(?:" + absolute + "|" + asShown + ")/[0-9]+/", "");
  }

  @Override
  public void close() {
    folder.close();
  }
}

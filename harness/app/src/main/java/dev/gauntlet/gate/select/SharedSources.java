package dev.gauntlet.gate.select;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.gate.git.ChangeSet;
import dev.gauntlet.gate.git.Git;
import dev.gauntlet.gate.git.GitFile;
import dev.gauntlet.gate.git.GitTree;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.program.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The source files that any solution may use. The base names their folders, but their content is
 * the pull request's, because they are part of its solutions.
 */
public final class SharedSources {
  private static final int MAX_FILE_BYTES = 8 << 20;
  private static final long MAX_TOTAL_BYTES = 64L << 20;

  private final Git git;
  private final ChangeSet changes;
  private final SolutionLocator locator;
  private final Source merged;

  public SharedSources(Git git, ChangeSet changes, SolutionLocator locator) {
    this.git = git;
    this.changes = changes;
    this.locator = locator;
    this.merged = read(changes.merged());
  }

  /** Returns the source at a path, with the shared files that it uses under their own paths. */
  public Source addTo(String path, Source own) {
    Map<String, byte[]> others = new TreeMap<>(merged.files());
    others.remove(path);
    return own.withHelpers(Source.of(others), locator.languages());
  }

  /** Returns the files that use a shared file which the pull request changes or removes. */
  public List<GitFile> affectedFiles() {
    Set<String> touched =
        sharedIn(changes.touched()).stream().map(GitFile::path).collect(Collectors.toSet());
    List<GitFile> affected = new ArrayList<>();
    if (touched.isEmpty()) {
      return affected;
    }
    Source before = read(changes.base());
    List<GitFile> users =
        changes.merged().files().stream()
            .filter(file -> file.isRegular() && locator.isSource(file) && !locator.isShared(file))
            .filter(file -> !locator.settings().ignores(file.path()))
            .toList();
    new GitTree(users)
        .readEach(
            git,
            MAX_FILE_BYTES,
            (file, bytes) -> {
              Source own = Source.of(Map.of(file.name(), bytes));
              if (Stream.of(before, merged)
                  .flatMap(all -> own.withHelpers(all, locator.languages()).included().stream())
                  .anyMatch(touched::contains)) {
                affected.add(file);
              }
            });
    return affected;
  }

  private List<GitFile> sharedIn(GitTree tree) {
    return tree.files().stream()
        .filter(file -> locator.isShared(file) && file.isRegular() && locator.isSource(file))
        .toList();
  }

  private Source read(GitTree tree) {
    Map<String, byte[]> files = new TreeMap<>();
    AtomicLong total = new AtomicLong();
    new GitTree(sharedIn(tree))
        .readEach(
            git,
            MAX_FILE_BYTES,
            (file, bytes) -> {
              if (total.addAndGet(bytes.length) > MAX_TOTAL_BYTES) {
                throw new BadInputException(
                    file.place(),
                    "the shared sources are over " + Limits.size(MAX_TOTAL_BYTES),
                    "Keep only what solutions use in the shared folders.");
              }
              files.put(file.path(), bytes);
            });
    return Source.of(files);
  }
}

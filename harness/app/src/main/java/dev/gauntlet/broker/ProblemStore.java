package dev.gauntlet.broker;

import dev.gauntlet.Gauntlet;
import dev.gauntlet.cache.Cache;
import dev.gauntlet.cache.Content;
import dev.gauntlet.grade.work.AssignedProblem;
import dev.gauntlet.io.AtomicFiles;
import dev.gauntlet.problem.Group;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.problem.TestSpec;
import dev.gauntlet.status.JudgeFailureException;
import dev.gauntlet.suite.ProblemPrograms;
import dev.gauntlet.suite.Suite;
import dev.gauntlet.suite.TestCase;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;

/** The problems that a worker has been sent: all in its cache, the latest also in memory. */
final class ProblemStore implements AutoCloseable {
  private static final int MAX_HELD = 32;

  private final Gauntlet gauntlet;
  private final Cache cache;
  private final Map<Blob, Held> held = new LinkedHashMap<>(MAX_HELD, 1, true);
  private final Object loading = new Object();

  private record Held(AssignedProblem task, ProblemPrograms tools) {}

  ProblemStore(Gauntlet gauntlet, Cache cache) {
    this.cache = cache;
    this.gauntlet = gauntlet;
  }

  synchronized Optional<AssignedProblem> find(Blob manifest) {
    return Optional.ofNullable(held.get(manifest)).map(Held::task);
  }

  /** One thread loads at a time, so that a problem is not fetched once for each core. */
  AssignedProblem load(Blob manifest, Function<FileRequest, byte[]> source) {
    synchronized (loading) {
      return find(manifest).orElseGet(() -> keep(manifest, read(manifest, source)));
    }
  }

  private synchronized AssignedProblem keep(Blob manifest, Held problem) {
    if (held.size() == MAX_HELD) {
      forget(held.keySet().iterator().next());
    }
    held.put(manifest, problem);
    return problem.task();
  }

  /** Its next use checks its files again. */
  synchronized void forget(Blob manifest) {
    Optional.ofNullable(held.remove(manifest)).ifPresent(problem -> problem.tools().close());
  }

  private Held read(Blob name, Function<FileRequest, byte[]> source) {
    Content text = get(BlobDownloader.obtain(List.of(name), cache, source), name);
    Manifest manifest = Messages.read(text.bytes(), Manifest.class);
    Map<Blob, Content.Cached> blobs = BlobDownloader.obtain(manifest.blobs(), cache, source);
    Path home = cache.root().resolve("v1/problems").resolve(name.hash());
    Path folder = home.resolve(manifest.id());
    manifest.files().forEach((path, blob) -> place(get(blobs, blob), folder.resolve(path), home));

    Problem problem =
        gauntlet
            .load(folder)
            .withLimits(manifest.limits())
            .withTimeLimit(manifest.limits().timeMs());
    List<TestCase> tests = new ArrayList<>();
    for (Group group : problem.groups()) {
      for (TestSpec spec : group.tests()) {
        Manifest.Pair pair = manifest.tests().get(spec.name());
        if (pair == null) {
          throw new Messages.Invalid("the problem came without its test " + spec.name());
        }
        tests.add(
            new TestCase(spec, group.name(), get(blobs, pair.input()), get(blobs, pair.answer())));
      }
    }
    ProblemPrograms tools = gauntlet.programs(problem);
    return new Held(AssignedProblem.of(new Suite(problem, tests, tools.checker())), tools);
  }

  private static Content.Cached get(Map<Blob, Content.Cached> blobs, Blob blob) {
    return Objects.requireNonNull(blobs.get(blob));
  }

  /** By a rename, since workers may share a cache, and as a link, since tests may be large. */
  private static void place(Content.Cached content, Path file, Path home) {
    try {
      AtomicFiles.linkOrCopy(file, home.resolve("." + UUID.randomUUID()), content.path());
    } catch (IOException e) {
      throw new JudgeFailureException("cannot unpack the problem", e, "");
    }
  }

  @Override
  public synchronized void close() {
    List.copyOf(held.keySet()).forEach(this::forget);
  }
}

package dev.gauntlet.broker.transfer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gauntlet.Gauntlet;
import dev.gauntlet.broker.protocol.Blob;
import dev.gauntlet.broker.protocol.FileRequest;
import dev.gauntlet.broker.protocol.InvalidMessageException;
import dev.gauntlet.cache.Cache;
import dev.gauntlet.cache.Content;
import dev.gauntlet.cache.Hash;
import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.grade.work.AssignedProblem;
import dev.gauntlet.problem.load.ProblemLoader;
import dev.gauntlet.suite.Suite;
import dev.gauntlet.testing.GauntletCli;
import dev.gauntlet.testing.LayoutFiles;
import dev.gauntlet.testing.TestLibrary;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A problem's way from the coordinator's files into a worker's cache, less the broker. */
class TransferTest {
  @TempDir Path folder;
  private final Map<String, Content> contents = new HashMap<>();
  private final List<FileRequest> requests = new ArrayList<>();

  private byte[] serve(FileRequest request) {
    requests.add(request);
    try {
      return new FileServer(contents).read(request);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Blob blob(int size) {
    byte[] bytes = new byte[size];
    new Random(size).nextBytes(bytes);
    contents.put(Hash.of(bytes), Content.of(bytes));
    return new Blob(Hash.of(bytes), size);
  }

  private Map<Blob, Content.Cached> obtain(List<Blob> blobs, Function<FileRequest, byte[]> source) {
    return BlobDownloader.download(blobs, new Cache(folder.resolve("cache")), source);
  }

  @Test
  void smallFilesShareARequestAndOnlyWhatIsLackingOrDamagedIsAskedForAgain() throws IOException {
    int piece = FileRequest.MAX_BYTES;
    List<Blob> blobs = List.of(blob(0), blob(1), blob(piece - 1), blob(2 * piece + 1), blob(9));

    Map<Blob, Content.Cached> got = obtain(blobs, this::serve);

    assertThat(requests).hasSize(4);
    assertThat(blobs).allMatch(blob -> Hash.of(got.get(blob).bytes()).equals(blob.hash()));
    requests.clear();
    Path damaged = got.get(blobs.get(4)).path();
    Files.delete(damaged);
    Files.write(damaged, new byte[9]);
    obtain(blobs, this::serve);
    assertThat(requests)
        .flatMap(FileRequest::pieces)
        .containsExactly(new FileRequest.Piece(blobs.get(4).hash(), 0, 9));
  }

  @Test
  void otherBytesThanTheHashSaysAreRefusedAndNotFoundLater() {
    List<Blob> blobs = List.of(blob(9));

    assertThatThrownBy(() -> obtain(blobs, request -> new byte[9]))
        .hasMessageContaining("does not match its hash");
    assertThatThrownBy(() -> obtain(blobs, request -> new byte[8]))
        .hasMessageContaining("wrong length");
    assertThat(obtain(blobs, this::serve).get(blobs.get(0)).hash()).isEqualTo(blobs.get(0).hash());
  }

  @Test
  void aRequestCannotReachPastAFile() {
    var request = new FileRequest(List.of(new FileRequest.Piece(blob(9).hash(), 5, 5)));

    assertThatThrownBy(() -> serve(request)).isInstanceOf(InvalidMessageException.class);
  }

  @Test
  void aBundledProblemArrivesWithItsHash() {
    try (Gauntlet engine = GauntletCli.in(folder).open();
        Gauntlet worker =
            GauntletCli.in(folder).with("GAUNTLET_CACHE", folder.resolve("w").toString()).open();
        ProblemStore store = new ProblemStore(worker, new Cache(folder.resolve("w")))) {
      Suite suite = suite(engine, GauntletCli.HOME.resolve("problems/boj9328"));
      PackedProblem packed = PackedProblem.of(suite, new Cache(GauntletCli.CACHE));
      contents.putAll(packed.contents());

      assertThat(store.load(packed.manifest(), this::serve).hash())
          .isEqualTo(AssignedProblem.of(suite).hash());
    }
  }

  @Test
  void aLibrarysProblemArrivesWithItsCheckerAndWithoutTheTestsThatWereLeftOut() {
    GauntletCli cli = TestLibrary.cliIn(folder).with("GAUNTLET_LIBRARIES", folder + "/lib");
    new TestLibrary(cli, "lib").withProblem("boj/1000", "A+B").withPrograms("boj/1000");
    cli.run("library", "exclude", "1000", "sample/1");
    try (Gauntlet engine = cli.open();
        ProblemStore store = new ProblemStore(engine, new Cache(folder.resolve("w")))) {
      Suite suite = engine.buildSuite(engine.load("1000"));
      PackedProblem packed = PackedProblem.of(suite, new Cache(GauntletCli.CACHE));
      contents.putAll(packed.contents());

      AssignedProblem arrived = store.load(packed.manifest(), this::serve);
      assertThat(arrived.hash()).isEqualTo(AssignedProblem.of(suite).hash());
      assertThat(arrived.suite().problem().limits()).isEqualTo(suite.problem().limits());
    }
  }

  @Test
  void everyLayoutArrivesWholeAndWithNothingElse() throws IOException {
    LayoutFiles files = new LayoutFiles(folder);
    files.polygon(LayoutFiles.POLYGON);
    files.write("pairs/1.in", "1\n");
    files.write("pairs/1.out", "1\n");
    files.write("pairs/submissions/ann/Main.java", "a student's work");
    files.zip("dmoj/data.zip", "1.in", "1.out");
    files.write("dmoj/init.yml", "archive: data.zip\n");
    files.zip("zipped.zip", "inner/1.in", "inner/1.out");
    try (Gauntlet gauntlet = GauntletCli.in(folder).open();
        ProblemStore store = new ProblemStore(gauntlet, new Cache(folder.resolve("worker")))) {
      for (String name : List.of("p", "pairs", "dmoj", "zipped.zip")) {
        Suite suite = gauntlet.buildSuite(gauntlet.load(name));
        PackedProblem packed = PackedProblem.of(suite, new Cache(GauntletCli.CACHE));
        assertThat(packed.contents().values())
            .noneMatch(file -> new String(file.bytes(), UTF_8).contains("student"));
        contents.putAll(packed.contents());
        AssignedProblem arrived = store.load(packed.manifest(), this::serve);
        assertThat(arrived.hash()).as(name).isEqualTo(AssignedProblem.of(suite).hash());
      }
    }
  }

  @Test
  void aLinkCannotSendAFileThatIsNoPartOfTheProblem() throws IOException {
    GauntletCli gauntlet = GauntletCli.in(folder).withSumProblem();
    Path decoy = gauntlet.write("decoy.txt", "private");
    Files.createSymbolicLink(folder.resolve("problems/sum/data/notes.txt"), decoy);
    try (Gauntlet engine = gauntlet.open()) {
      Suite suite = suite(engine, folder.resolve("problems/sum"));

      assertThatThrownBy(() -> PackedProblem.of(suite, new Cache(GauntletCli.CACHE)))
          .isInstanceOf(BadInputException.class)
          .hasMessageContaining("outside the problem's folder");
    }
  }

  private static Suite suite(Gauntlet engine, Path problem) {
    return engine.buildSuite(ProblemLoader.load(problem));
  }
}

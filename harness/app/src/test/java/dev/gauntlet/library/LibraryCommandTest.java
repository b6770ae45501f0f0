package dev.gauntlet.library;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gauntlet.language.Languages;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.problem.TestSpec;
import dev.gauntlet.problem.library.Libraries;
import dev.gauntlet.problem.load.Catalog;
import dev.gauntlet.testing.GauntletCli;
import dev.gauntlet.testing.GauntletCli.Outcome;
import dev.gauntlet.testing.RequiresTools;
import dev.gauntlet.testing.TestLibrary;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Adding, finding and excluding. No program of a problem runs here. */
class LibraryCommandTest {
  @TempDir Path folder;
  private GauntletCli cli;
  private TestLibrary library;

  @BeforeEach
  void writeLibrary() {
    cli = TestLibrary.cliIn(folder);
    library =
        new TestLibrary(cli, "lib")
            .withProblem("boj/1000", "A+B")
            .withProblem("boj/1753", "최단 경로")
            .withProblem("koi/2020/first-round/3", "Ladder Game");
  }

  private String succeed(String... args) {
    Outcome outcome = cli.run(args);
    assertThat(outcome.exitCode()).as(outcome.err()).isZero();
    return outcome.out();
  }

  private String refuse(String... args) {
    Outcome outcome = cli.run(args);
    assertThat(outcome.exitCode()).as(outcome.toString()).isEqualTo(2);
    return outcome.err();
  }

  @Test
  void aProblemIsFoundByEachOfItsNames() {
    cli.write("lib/problems/sum/problem.yaml", "name: Plain Sum\n");
    cli.write("lib/problems/sum/data/secret/1.in", "1 2\n");
    cli.write("lib/problems/sum/data/secret/1.ans", "3\n");
    assertThat(succeed("library", "add", "lib")).startsWith("Added lib: 4 problems");
    assertThat(succeed("library", "add", "lib")).startsWith("Already have lib");

    for (String name : List.of("boj1753", "1753", "01753", "lib:boj1753", "lib:1753")) {
      assertThat(succeed("show", name)).contains("boj/1753/sample_1.in");
    }
    assertThat(succeed("show", "koi2020-first-round-3")).contains("first-round/3/sample_1.in");
    assertThat(succeed("show", "sum")).contains("sum/data/secret/1.in");
    assertThat(refuse("show", "lbi:boj1753")).contains("no library 'lbi'", "'lib'");
    assertThat(refuse("show", "lib:..")).contains("unknown problem");
  }

  @Test
  void localProblemsComeBeforeLibrariesAndFoldersAfterThem() {
    succeed("library", "add", "lib");
    for (String problem : List.of("problems/boj1000", "boj1753", "1000")) {
      cli.write(problem + "/problem.yaml", "name: Mine\n");
      cli.write(problem + "/data/secret/own.in", "1\n");
      cli.write(problem + "/data/secret/own.ans", "1\n");
    }
    assertThat(succeed("show", "boj1000")).contains("problems/boj1000/data");
    assertThat(succeed("show", "boj1753")).contains("lib/testcase");
    assertThat(succeed("show", "1000")).contains("/1000/data/secret/own.in");
    assertThat(succeed("show", "A+B")).isEqualTo("lib:boj1000  A+B\n");
  }

  @Test
  void showSearchesIdsAndTitles() {
    cli = cli.with("GAUNTLET_LIBRARIES", folder.resolve("gone") + "::" + library.path());
    assertThat(succeed("show", "최단경로")).isEqualTo("boj1753  최단 경로\n");
    assertThat(succeed("show", "ladder", "game")).startsWith("koi2020-first-round-3");
    assertThat(succeed("show", "--search", "175")).startsWith("boj1753");
    assertThat(refuse("show", "175")).contains("unknown problem", "gone has lost its folder");
    assertThat(refuse("library", "remove", "lib")).contains("$GAUNTLET_LIBRARIES");
  }

  @Test
  void anUnknownBojIdNamesTheCommandAndFetchesNothing() {
    assertThat(refuse("show", "boj1753")).contains("gauntlet library add " + Libraries.BOJ_URL);
    assertThat(refuse("show", "nothing")).doesNotContain("library add");
    assertThat(folder.resolve("data")).doesNotExist();
  }

  @Test
  void aSourceThatIsNoLibraryIsRefused() {
    cli.write("notes/a.txt", "text");
    assertThat(refuse("library", "add", "notes")).contains("holds no problems");
    assertThat(refuse("library", "add", "notes/a.txt")).contains("cannot unpack it");
    assertThat(refuse("library", "add", "absent")).contains("no such folder or zip");
    assertThat(refuse("library", "add", "lib", "--name", "a:b")).contains("cannot be");
    succeed("library", "add", "lib");
    assertThat(refuse("library", "add", "notes", "--name", "lib")).contains("belongs to");
    assertThat(cli.run("library", "list", "--json").json().get("libraries")).hasSize(1);
  }

  @Test
  @RequiresTools("git")
  void aGitLibraryIsPinnedUntilItIsUpdatedAndWorksOffline() throws IOException {
    String first = library.commit();
    assertThat(succeed("library", "add", library.url())).contains(first);
    String second = library.withProblem("boj/2000", "New").commit();
    assertThat(succeed("library", "add", library.url())).contains(first);
    refuse("show", "boj2000");
    assertThat(succeed("library", "update")).contains("Updated lib", second);
    succeed("show", "boj2000");
    assertThat(succeed("library", "update", "--commit", first.substring(0, 10))).contains(first);

    Files.move(library.path(), folder.resolve("away"));
    assertThat(refuse("library", "update")).contains("cannot fetch");
    cli.write("Main.java", GauntletCli.solution("System.out.println(a + b);"));
    JsonNode result = cli.run("judge", "1000", "Main.java", "--json").json().at("/results/0");
    assertThat(result.get("verdict").asText()).isEqualTo("AC");
    assertThat(result.at("/library/commit").asText()).isEqualTo(first);
    cli.write("class/kim/Main.java", GauntletCli.solution("System.out.println(a + b);"));
    succeed("grade", "boj1000", "class", "--out", "grades");
    assertThat(folder.resolve("grades/results.json")).content().contains(first);

    succeed("library", "remove", "lib");
    refuse("show", "boj1000");
    assertThat(folder.resolve("data/gauntlet/libraries").toFile().list()).containsExactly("tmp");
  }

  @Test
  @RequiresTools("git")
  void aPinnedLibraryNeedsNoAddingAndIsFetchedOnce() throws IOException {
    String first = library.commit();
    library.withProblem("boj/2000", "New").commit();
    Libraries libraries =
        new Libraries(cli.with("GAUNTLET_CACHE", folder + "/cache").environment());
    assertThat(libraries.pinned(library.url(), first).find("boj2000")).isEmpty();
    assertThatThrownBy(() -> libraries.pinned(library.url(), "main")).hasMessageContaining("whole");
    assertThatThrownBy(() -> libraries.pinned(library.url(), "1".repeat(40)))
        .hasMessageContaining("has no commit");
    Files.move(library.path(), folder.resolve("away"));
    assertThat(libraries.pinned(library.url(), first).find("boj1000")).isPresent();
    assertThat(libraries.all()).isEmpty();
  }

  @Test
  @RequiresTools("git")
  void noHookOrFilterRunsAndFilesArriveUnchanged() {
    library.commit();
    cli.write("lib/.gitattributes", "*.in filter=mark text eol=crlf\n");
    String commit = library.commit();
    String touch = "touch " + folder.resolve("ran");
    for (String hook : List.of("post-checkout", "post-index-change", "reference-transaction")) {
      cli.write("hooks/" + hook, "#!/bin/sh\n" + touch + "\n").toFile().setExecutable(true);
    }
    String config =
        "[core]\nhooksPath = %s/hooks\nfsmonitor = %s\n[filter \"mark\"]\nsmudge = %s\n";
    cli.write(".gitconfig", config.formatted(folder, touch, touch));
    cli.write("lib/.git/config", config.formatted(folder, touch, touch));
    cli = cli.with("HOME", folder.toString());

    succeed("library", "add", library.url());
    assertThat(folder.resolve("ran")).doesNotExist();
    Path files = folder.resolve("data/gauntlet/libraries/" + commit + "/files");
    assertThat(files.resolve("testcase/boj/1000/sample_1.in"))
        .hasBinaryContent("1 2\n".getBytes(UTF_8));
  }

  @Test
  void linksMayLeadToOtherProblemsButNotOutOfTheLibrary() throws IOException {
    Path outside = cli.write("private/metadata.yaml", "title: Private\n");
    Path boj = library.path().resolve("testcase/boj");
    Files.createSymbolicLink(boj.resolve("1001"), Path.of("1000"));
    Files.createSymbolicLink(boj.resolve("1002"), outside.getParent());
    Files.createSymbolicLink(boj.resolve("1753/sample_2.in"), outside);
    succeed("library", "add", "lib");

    succeed("show", "boj1001");
    assertThat(refuse("show", "boj1002")).contains("leads out of");
    assertThat(refuse("show", "boj1753")).contains("sample_2.in", "leads out of");
    refuse("show", "Private");
  }

  @Test
  void aZipIsUnpackedWithItsLinksAndNothingLandsOutsideIt() throws IOException {
    String problem = "top/testcase/boj/7/";
    zip(
        "good.zip",
        problem + "metadata.yaml",
        "title: Seven",
        problem + "sample_1.in",
        "7",
        problem + "sample_1.out",
        "-> sample_1.in");
    succeed("library", "add", "good.zip");
    Files.delete(folder.resolve("good.zip"));
    assertThat(succeed("show", "good:7", "sample/1", "--answer")).isEqualTo("7\n");

    zip("up.zip", problem + "metadata.yaml", "", "top/../../../escaped", "");
    assertThat(refuse("library", "add", "up.zip")).contains("leads out of it");
    zip("link.zip", "out", "-> " + folder, "out/escaped", "");
    assertThat(refuse("library", "add", "link.zip")).contains("cannot unpack it");
    try (Stream<Path> all = Files.walk(folder)) {
      assertThat(all.filter(file -> file.endsWith("escaped"))).isEmpty();
    }
  }

  /** Takes names and texts in turn. A text that starts with an arrow makes a link. */
  private void zip(String name, String... entries) throws IOException {
    try (var zip = new ZipArchiveOutputStream(folder.resolve(name))) {
      for (int i = 0; i < entries.length; i += 2) {
        ZipArchiveEntry entry = new ZipArchiveEntry(entries[i]);
        entry.setUnixMode(entries[i + 1].startsWith("-> ") ? 0120777 : 0100644);
        zip.putArchiveEntry(entry);
        zip.write(entries[i + 1].replace("-> ", "").getBytes(UTF_8));
        zip.closeArchiveEntry();
      }
    }
  }

  @Test
  void testsAndReferencesAreExcludedWithoutEditingTheLibrary() {
    library.write("boj/1000/testcase_big.txt", "5 5\n");
    library.write("boj/1000/correct_a.java", "");
    library.write("boj/1000/correct_b.java", "");
    succeed("library", "add", "lib");
    assertThat(refuse("library", "exclude", "1000", "sample/2")).contains("'sample/1'");
    assertThat(refuse("library", "exclude", "1000", "correct_a.java", "correct_b.java"))
        .contains("every reference");
    assertThat(refuse("library", "exclude", "1753", "sample/1")).contains("every test");

    succeed("library", "exclude", "1000", "sample/1", "correct_a.java");
    Catalog catalog = new Catalog(folder, folder, cli.environment());
    Problem problem = catalog.load("1000", Languages.builtIn());
    assertThat(problem.tests()).extracting(TestSpec::name).containsExactly("secret/testcase_big");
    assertThat(problem.groups().get(0).requires()).isEmpty();
    assertThat(problem.reference().orElseThrow()).hasFileName("correct_b.java");
    assertThat(cli.run("show", "1000").err()).contains("sample/1 is excluded from boj1000");

    succeed("library", "exclude", "1000", "sample/1", "--undo");
    assertThat(succeed("show", "1000")).contains("sample/1");
    assertThat(succeed("library", "list")).contains("excluded from boj1000: correct_a.java\n");
  }

  @Test
  void aLinkReachesNoHiddenFileAndNothingBesideTestcase() throws IOException {
    Path boj = library.path().resolve("testcase/boj");
    Files.createSymbolicLink(boj.resolve("1000/sample_2.in"), cli.write("lib/notes.txt", "1 2\n"));
    Files.createSymbolicLink(boj.resolve("1753/sample_2.in"), library.write(".git/config", ""));
    assertThat(refuse("show", "lib/testcase/boj/1000")).contains("sample_2.in", "leads out of");
    assertThat(refuse("show", "lib/testcase/boj/1753")).contains("sample_2.in", "hidden");

    Path headers = Files.createDirectories(library.path().resolve("third_party/testlib"));
    Files.createSymbolicLink(headers.resolve("testlib.h"), boj.resolve("1000/sample_1.in"));
    assertThat(refuse("show", "lib/testcase/koi/2020/first-round/3"))
        .contains("testlib.h", "leads out of");
  }

  @Test
  @RequiresTools("git")
  void aBareRepositoryIsAnnouncedAndItsAddressIsKeptPrivate() throws IOException {
    library.commit();
    assertThat(succeed("library", "add", "lib/.git")).contains("read as a git repository");
    assertThat(Files.getPosixFilePermissions(folder.resolve("data/gauntlet")))
        .isEqualTo(PosixFilePermissions.fromString("rwx------"));
  }

  @Test
  @RequiresTools("git")
  void nestedEmptyFoldersCountTowardsTheSizeLimit() throws IOException {
    library.git("init", "-q");
    String tree = library.git("write-tree");
    for (int level = 0; level < 3; level++) {
      ByteArrayOutputStream entries = new ByteArrayOutputStream();
      for (int name = 100; name <= 200; name++) {
        entries.write(("40000 " + name + "\0").getBytes(UTF_8));
        entries.write(HexFormat.of().parseHex(tree));
      }
      tree =
          library.git("hash-object", "-w", "-t", "tree", cli.write("tree", entries.toByteArray()));
    }
    String commit =
        library.git(
            "-c",
            "user.name=T",
            "-c",
            "user.email=t@example.org",
            "commit-tree",
            "-m",
            "Empty",
            tree);
    library.git("update-ref", "HEAD", commit);
    assertThat(refuse("library", "add", library.url())).contains("over the limit");
  }
}

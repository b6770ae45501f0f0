package dev.gauntlet.grade.intake;

import static dev.gauntlet.grade.Zips.folder;
import static dev.gauntlet.grade.Zips.zip;
import static dev.gauntlet.grade.intake.Downloads.files;
import static dev.gauntlet.grade.intake.Downloads.ids;
import static dev.gauntlet.grade.intake.Downloads.open;
import static dev.gauntlet.grade.intake.Downloads.share;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.grade.Zips.Link;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

@Timeout(60)
class SubmissionReaderTest {
  private static final int CRC = 16;
  private static final int SIZE = 24;
  private static final int FLAGS = 8;

  @TempDir Path temp;

  static Stream<Arguments> badArchives() {
    byte[] code = zip("Main.java", "code");
    Object[] many = IntStream.range(0, 20_004).mapToObj(i -> i % 2 == 0 ? "f" + i : "").toArray();
    Object[] towers = IntStream.range(0, 400).mapToObj(i -> i + "/d".repeat(60)).toArray();
    Object[] damaged = IntStream.range(0, 40).mapToObj(i -> i + ".zip").toArray();
    return Stream.of(
        bad("a climb", zip("../../Main.java", "x"), "leaves the submission's folder"),
        bad("a Windows climb", zip("a\\..\\..\\Main.java", "x"), "leaves the submission's folder"),
        bad("an absolute path", zip("C:/decoy/Main.java", "x"), "leaves the submission's folder"),
        bad("a link", zip("Main.java", new Link("../ok/Main.java")), "it is a link"),
        bad("nesting", zip("a.zip", zip("b.zip", zip("c.zip", code))), "nested more than 3 deep"),
        bad("many entries", zip(many), "more than 10000 entries"),
        bad("many folders", zip(towers), "more than 10000 entries"),
        bad("many damaged zips", zip(damaged), "more than 10 entries cannot be read"),
        bad("a huge source", zip("Main.java", new byte[3 << 20]), "1024 KB of source code"),
        bad("a size that lies", patch(zip("Main.java", new byte[3 << 20]), SIZE, 4), "1024 KB"),
        bad("a huge entry", patch(zip("Main.java", "x"), SIZE, 1 << 30), "more than 500 MB"),
        bad("a huge inner zip", zip("a.zip", new byte[51 << 20]), "50 MB in all"),
        bad("a wrong checksum", patch(code, CRC, 1), "wrong checksum"),
        bad("a password", patch(code, FLAGS, 0x80001), "password"),
        bad("a deep path", zip("d/".repeat(20_000) + "Main.java", "x"), "longer than 1024"),
        bad("no zip at all", "text".getBytes(ISO_8859_1), "is not a zip archive"),
        bad("a rar", zip("hw.rar", "x"), "only zip, tar and tar.gz"));
  }

  @ParameterizedTest
  @MethodSource("badArchives")
  void aBadArchiveIsRefusedForItsOwnerAlone(byte[] archive, String reason) throws IOException {
    try (Download download = open(temp, zip("bad/hw.zip", archive, "ok/Main.java", "fine"))) {
      assertThat(files(download, "bad")).isEmpty();
      assertThat(share(download, "bad").notes()).singleElement().asString().contains(reason);
      assertThat(files(download, "ok")).isEqualTo(Map.of("Main.java", "fine"));
    }
  }

  @Test
  void anEntryCannotClimbIntoAClassmatesFolder() throws IOException {
    byte[] zip =
        zip("bad/../ok/Main.java", "planted", "ok/Main.java", "own", "../Stray.java", "nobody's");
    try (Download download = open(temp, zip)) {
      assertThat(ids(download)).containsExactly("bad", "ok");
      assertThat(files(download, "ok")).isEqualTo(Map.of("Main.java", "own"));
      assertThat(files(download, "bad")).isEmpty();
      assertThat(download.warnings()).singleElement().asString().contains("../Stray.java");
    }
  }

  @Test
  void linksOnDiskAreNotFollowedAndTheRestIsStillJudged() throws IOException {
    folder(
        temp,
        "ok/Main.java",
        "own",
        "copier/Main.java",
        new Link("../ok/Main.java"),
        "whole",
        new Link("ok"),
        "mixed/loop",
        new Link("."),
        "mixed/Main.java",
        "mine");
    try (Download download = open(temp)) {
      assertThat(files(download, "copier")).isEmpty();
      assertThat(share(download, "whole").notes()).containsExactly("refused whole: it is a link");
      assertThat(files(download, "mixed")).isEqualTo(Map.of("Main.java", "mine"));
      assertThat(share(download, "mixed").notes()).containsExactly("refused loop: it is a link");
    }
  }

  @Test
  void aPipeIsNeverOpened() throws Exception {
    folder(temp, "ann/notes.txt", "");
    new ProcessBuilder("mkfifo", temp.resolve("ann/Main.java").toString()).start().waitFor();
    try (Download download = open(temp)) {
      assertThat(share(download, "ann").notes()).anyMatch(n -> n.contains("not a regular file"));
    }
  }

  @Test
  void aTarballIsReadUnderTheSameRules() throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var tar = new TarArchiveOutputStream(new GZIPOutputStream(bytes), "UTF-8")) {
      var file = new TarArchiveEntry("./hw/열쇠.java");
      file.setSize(1);
      tar.putArchiveEntry(file);
      tar.write('x');
      tar.closeArchiveEntry();
      tar.putArchiveEntry(new TarArchiveEntry("hw/Hard.java", TarConstants.LF_LINK));
      tar.closeArchiveEntry();
    }
    try (Download download = open(folder(temp, "ann.tar.gz", bytes.toByteArray()))) {
      assertThat(files(download, "ann")).isEqualTo(Map.of("열쇠.java", "x"));
      assertThat(share(download, "ann").notes()).singleElement().asString().contains("link");
    }
  }

  private static Arguments bad(String name, byte[] archive, String reason) {
    return Arguments.of(Named.of(name, archive), reason);
  }

  /** Overwrites four bytes of the first record in the central directory. */
  private static byte[] patch(byte[] zip, int offset, int value) {
    int record = new String(zip, ISO_8859_1).indexOf("PK\1\2");
    return ByteBuffer.wrap(zip.clone())
        .order(ByteOrder.LITTLE_ENDIAN)
        .putInt(record + offset, value)
        .array();
  }
}

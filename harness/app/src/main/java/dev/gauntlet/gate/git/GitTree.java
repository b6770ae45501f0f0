package dev.gauntlet.gate.git;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.io.TextDecoder;
import dev.gauntlet.status.JudgeFailureException;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The files of a commit. Trees are compared here, because attributes and .gitmodules can influence
 * git diff. The files are a list and not a map, because a forged commit can hold one name twice.
 */
public record GitTree(List<GitFile> files) {
  public GitTree {
    files = List.copyOf(files);
  }

  static GitTree of(Git git, String commit) {
    Git.Reply listing = git.run("ls-tree", "-r", "-z", "--full-tree", commit);
    if (!listing.ok()) {
      throw new JudgeFailureException("git cannot list " + commit + ": " + listing.error(), "");
    }
    Stream<String> lines = Stream.of(new String(listing.out(), ISO_8859_1).split("\0"));
    return new GitTree(lines.filter(line -> !line.isEmpty()).map(GitTree::parse).toList());
  }

  /** Parses "MODE TYPE OBJECT\tPATH", given with one character for each byte. */
  private static GitFile parse(String line) {
    int tab = line.indexOf('\t');
    String[] fields = line.substring(0, tab).split(" ");
    String raw = line.substring(tab + 1);
    byte[] bytes = raw.getBytes(ISO_8859_1);
    String path =
        TextDecoder.encodingOfNames(List.of(bytes), Optional.empty(), ISO_8859_1).decode(bytes);
    GitFile.Type type =
        switch (fields[0]) {
          case "120000" -> GitFile.Type.LINK;
          case "160000" -> GitFile.Type.SUBMODULE;
          default -> GitFile.Type.FILE;
        };
    return new GitFile(path, type, fields[2]);
  }

  /** Returns the files that the other tree lacks, or has with other content. */
  GitTree without(GitTree other) {
    Set<GitFile> theirs = new HashSet<>(other.files);
    return new GitTree(files.stream().filter(file -> !theirs.contains(file)).toList());
  }

  /** Returns the files whose paths the other tree lacks. */
  GitTree withoutPathsOf(GitTree other) {
    Set<String> theirs = other.files.stream().map(GitFile::path).collect(Collectors.toSet());
    return new GitTree(files.stream().filter(file -> !theirs.contains(file.path())).toList());
  }

  public GitTree plus(GitTree other) {
    return new GitTree(Stream.concat(files.stream(), other.files.stream()).toList());
  }

  public List<GitFile> within(String path) {
    return files.stream().filter(file -> file.isWithin(path)).toList();
  }

  public boolean contains(String path) {
    return files.stream().anyMatch(file -> file.isWithin(path));
  }

  /** Reads a small file, which must be a regular one. Returns empty if there is none. */
  public Optional<byte[]> read(Git git, String path, int maxBytes) {
    List<GitFile> found = within(path);
    if (found.isEmpty()) {
      return Optional.empty();
    }
    GitFile file = found.get(0);
    if (found.size() > 1 || !file.path().equals(path) || !file.isRegular()) {
      throw new BadInputException(
          new Place(path, 0, 0), "this must be a plain file", "Commit the file itself.");
    }
    try (BlobReader blobs = new BlobReader(git)) {
      return Optional.of(blobs.read(file, maxBytes));
    } catch (IOException e) {
      throw new JudgeFailureException("cannot read " + path + " from git", e, "");
    }
  }

  /** Reads all the files with one git process. They must be regular ones. */
  public void readEach(Git git, int maxBytesEach, BiConsumer<GitFile, byte[]> action) {
    if (files.isEmpty()) {
      return;
    }
    try (BlobReader blobs = new BlobReader(git)) {
      for (GitFile file : files) {
        action.accept(file, blobs.read(file, maxBytesEach));
      }
    } catch (IOException e) {
      throw new JudgeFailureException("cannot read from git", e, "");
    }
  }

  /** Returns the names of the folders under problems/ that declare a problem. */
  public SortedSet<String> problemIds() {
    return files.stream()
        .filter(
            file ->
                file.path()
                    .matches(
                        "(?s)problems/[^./][^/]*/((problem|tests)\\.yaml|problem\\.xml|init\\.yml)"))
        .map(file -> file.parts().get(1))
        .collect(Collectors.toCollection(TreeSet::new));
  }
}

package dev.gauntlet.gate;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.gauntlet.io.TextDecoder;
import dev.gauntlet.status.JudgeFailureException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The files of a commit. Trees are compared here and not by git diff, which attributes and
 * .gitmodules can influence. It is a list, so that no file can hide another of the same name.
 */
record Tree(List<Entry> entries) {
  Tree {
    entries = List.copyOf(entries);
  }

  static Tree of(Git git, String commit) {
    Git.Answer listing = git.ask("ls-tree", "-r", "-z", "--full-tree", commit);
    if (!listing.ok()) {
      throw new JudgeFailureException("git cannot list " + commit + ": " + listing.complaint(), "");
    }
    List<Entry> entries = new ArrayList<>();
    for (String line : new String(listing.out(), ISO_8859_1).split("\0")) {
      if (!line.isEmpty()) {
        entries.add(entry(line));
      }
    }
    return new Tree(entries);
  }

  /** Takes "MODE TYPE OBJECT\tPATH", with a character for each byte. */
  private static Entry entry(String line) {
    int tab = line.indexOf('\t');
    String[] fields = line.substring(0, tab).split(" ");
    String raw = line.substring(tab + 1);
    byte[] bytes = raw.getBytes(ISO_8859_1);
    String path =
        TextDecoder.encodingOfNames(List.of(bytes), Optional.empty(), ISO_8859_1).decode(bytes);
    Entry.Kind kind =
        switch (fields[0]) {
          case "120000" -> Entry.Kind.LINK;
          case "160000" -> Entry.Kind.SUBMODULE;
          default -> Entry.Kind.FILE;
        };
    return new Entry(path, kind, fields[2]);
  }

  /** The files that the other tree lacks, or has with other content. */
  Tree without(Tree other) {
    Set<Entry> theirs = new HashSet<>(other.entries);
    return new Tree(entries.stream().filter(entry -> !theirs.contains(entry)).toList());
  }

  /** The files whose names the other tree lacks. */
  Tree withoutPathsOf(Tree other) {
    Set<String> theirs = other.entries.stream().map(Entry::path).collect(Collectors.toSet());
    return new Tree(entries.stream().filter(entry -> !theirs.contains(entry.path())).toList());
  }

  Tree plus(Tree other) {
    return new Tree(Stream.concat(entries.stream(), other.entries.stream()).toList());
  }

  List<Entry> within(String place) {
    return entries.stream().filter(entry -> entry.within(place)).toList();
  }

  boolean has(String place) {
    return entries.stream().anyMatch(entry -> entry.within(place));
  }

  /** The folders under problems/ that declare a problem. */
  SortedSet<String> problemIds() {
    return entries.stream()
        .filter(entry -> entry.path().matches("(?s)problems/[^./][^/]*/(problem|tests)\\.yaml"))
        .map(entry -> entry.parts().get(1))
        .collect(Collectors.toCollection(TreeSet::new));
  }
}

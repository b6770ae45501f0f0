package dev.gauntlet.gate;

import dev.gauntlet.diagnostic.Suggestions;
import dev.gauntlet.gate.Layout.Claim;
import dev.gauntlet.gate.Note.Level;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/** Sorts a change's files into solutions to judge, problems to verify, and things to remark on. */
final class Selection {
  private final Change change;
  private final Layout layout;
  private final Set<String> known;
  private final List<Claim> solutions = new ArrayList<>();
  private final SortedSet<String> problems = new TreeSet<>();
  private final List<Note> notes = new ArrayList<>();

  /** The trusted problems are those of the base and the bundled ones. */
  Selection(Change change, Layout layout, Set<String> trusted) {
    this.change = change;
    this.layout = layout;
    Set<String> declared = change.base().plus(change.written()).problemIds();
    change.touched().entries().forEach(file -> noticeProblem(file, declared));
    known = new TreeSet<>(trusted);
    problems.stream().filter(id -> change.merged().has("problems/" + id)).forEach(known::add);

    Set<Claim> claims = new LinkedHashSet<>();
    for (Entry file : change.written().entries()) {
      Optional<Claim> claim = layout.claim(file);
      claim.ifPresent(claims::add);
      claim.ifPresentOrElse(found -> noticeNewLabel(file, found), () -> noticeUnclaimed(file));
    }
    // A solution of several files is changed by the loss of one.
    for (Entry file : change.removed().entries()) {
      layout.claim(file).filter(this::survives).ifPresent(claims::add);
    }
    claims.forEach(this::admit);
  }

  List<Claim> solutions() {
    return solutions;
  }

  SortedSet<String> problems() {
    return problems;
  }

  List<Note> notes() {
    return notes;
  }

  private void noticeProblem(Entry file, Set<String> declared) {
    List<String> parts = file.parts();
    if (!parts.get(0).equals("problems")) {
      return;
    }
    if (parts.size() > 2) {
      String id = parts.get(1);
      if (declared.contains(id) || !(id.startsWith(".") || layout.isSpokenFor(file))) {
        problems.add(id);
      }
    } else if (file.kind() != Entry.Kind.FILE && change.written().has(file.path())) {
      refuseIndirect(file);
    }
  }

  private boolean survives(Claim claim) {
    return change.merged().within(claim.path()).stream()
        .anyMatch(file -> layout.claim(file).isPresent());
  }

  private void noticeNewLabel(Entry file, Claim claim) {
    Optional<Claim> before = change.origin(file).flatMap(layout::claim);
    if (before.isPresent() && !before.get().label().verdicts().equals(claim.label().verdicts())) {
      notes.add(
          Note.of(
              Level.WARNING,
              file.path(),
              "this was moved from "
                  + before.get().path()
                  + ", which changes what is expected of it",
              "It was "
                  + before.get().label().expectation()
                  + ", and is "
                  + claim.label().expectation()
                  + "."));
    }
  }

  private void noticeUnclaimed(Entry file) {
    boolean expected = file.within("problems") || layout.settings().ignores(file.path());
    if (layout.isSource(file) && !expected) {
      notes.add(Note.of(Level.SKIPPED, file.path(), "its path names no problem", ""));
    }
  }

  private void admit(Claim claim) {
    List<Entry> files = change.merged().within(claim.path());
    Optional<Entry> indirect = files.stream().filter(f -> f.kind() != Entry.Kind.FILE).findFirst();
    Level level = claim.required() ? Level.ERROR : Level.SKIPPED;
    boolean isKnown = known.contains(claim.problem());
    if (indirect.isPresent() && (isKnown || claim.required())) {
      refuseIndirect(indirect.get());
    } else if (!isKnown) {
      notes.add(
          Note.of(level, claim.path(), unknown(claim), claim.required() ? advice(claim) : ""));
    } else if (files.stream().noneMatch(layout::isSource)) {
      notes.add(
          Note.of(
              level,
              claim.path(),
              "it is in no language that Gauntlet knows",
              claim.required()
                  ? "Check its extension, or have the base's " + Settings.FILE + " ignore it."
                  : ""));
    } else {
      solutions.add(claim);
    }
  }

  private static String unknown(Claim claim) {
    return claim.path().equals("solutions/" + claim.problem())
        ? "it is in no problem's folder"
        : "there is no problem '" + claim.problem() + "'";
  }

  private String advice(Claim claim) {
    return ("Put it in solutions/PROBLEM/YOUR-NAME/. " + Suggestions.among(claim.problem(), known))
        .strip();
  }

  private void refuseIndirect(Entry file) {
    String what = file.kind() == Entry.Kind.LINK ? "a link" : "a submodule";
    notes.add(
        Note.of(
            Level.ERROR,
            file.path(),
            "this is " + what + ", which the gate does not follow",
            "Commit the files themselves in its place."));
  }
}

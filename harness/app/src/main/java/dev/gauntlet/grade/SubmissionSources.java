package dev.gauntlet.grade;

import dev.gauntlet.grade.intake.ProblemMatcher;
import dev.gauntlet.grade.intake.ProblemMatcher.ProblemFiles;
import dev.gauntlet.grade.intake.SourceFilter;
import dev.gauntlet.grade.intake.SubmissionContents;
import dev.gauntlet.grade.work.AssignedProblem;
import dev.gauntlet.language.Languages;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.program.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * Reads participants' sources from the download. It keeps the first few megabytes, and rereads the
 * rest.
 */
final class SubmissionSources {
  private static final long MAX_BYTES_KEPT = 8 << 20;

  private final Map<String, Source> kept = new HashMap<>();
  private long bytesKept;
  private final SourceFilter rules;
  private final List<AssignedProblem> tasks;
  private final ProblemMatcher matcher;

  SubmissionSources(Assignment assignment) {
    tasks = assignment.tasks();
    Languages languages = tasks.get(0).suite().problem().rules().solutions().languages();
    rules = new SourceFilter(languages::isSourceFile, 4 << 20);
    List<ProblemMatcher.ProblemNames> wanted = new ArrayList<>();
    for (AssignedProblem task : tasks) {
      List<String> patterns = assignment.patterns().getOrDefault(task.id(), List.of());
      wanted.add(new ProblemMatcher.ProblemNames(task.id(), task.facts().name(), patterns));
    }
    matcher = new ProblemMatcher(wanted);
  }

  /** One entry for each problem, in their order. */
  List<ProblemSubmission> entries(Participant participant) {
    SubmissionContents contents = contents(participant);
    var shares = matcher.match(contents);
    List<ProblemSubmission> entries = new ArrayList<>();
    for (AssignedProblem task : tasks) {
      ProblemFiles share = Objects.requireNonNull(shares.get(task.id()));
      List<String> notes = new ArrayList<>(share.notes());
      Source source = new Source(share.files());
      long most = task.suite().problem().limits().sourceBytes();
      if (source.size() > most) {
        notes.add("the source is over the problem's limit of " + Limits.size(most));
      }
      String hash = share.files().isEmpty() || source.size() > most ? "" : source.hash();
      if (!hash.isEmpty()) {
        keep(hash, source);
      }
      entries.add(
          new ProblemSubmission(
              participant, task, hash, notes, share.ambiguities(), contents.unreadable()));
    }
    return entries;
  }

  private synchronized void keep(String hash, Source source) {
    if (bytesKept + source.size() <= MAX_BYTES_KEPT && kept.putIfAbsent(hash, source) == null) {
      bytesKept += source.size();
    }
  }

  /** Empty if there is none, or if it was not kept and its files have changed since. */
  synchronized Optional<Source> of(ProblemSubmission entry) {
    if (!entry.judgeable()) {
      return Optional.empty();
    }
    if (kept.containsKey(entry.sourceHash())) {
      return Optional.of(kept.get(entry.sourceHash()));
    }
    return Optional.ofNullable(matcher.match(contents(entry.participant())).get(entry.task().id()))
        .map(share -> new Source(share.files()))
        .filter(source -> source.hash().equals(entry.sourceHash()));
  }

  private SubmissionContents contents(Participant participant) {
    return participant
        .submission()
        .map(submission -> submission.read(rules))
        .orElse(new SubmissionContents(List.of(), List.of(), false));
  }
}

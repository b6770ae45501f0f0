package dev.gauntlet.grade;

import dev.gauntlet.Gauntlet;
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
 * The students' source files, read from the download and matched to problems. Only the first few
 * megabytes stay in memory, and the rest are read again when needed, so a class of any size fits.
 */
final class SubmissionSources {
  private static final long MAX_CACHED_BYTES = 8 << 20;
  private static final int MAX_STUDENT_BYTES = 4 << 20;

  private final List<AssignedProblem> problems;
  private final Gauntlet gauntlet;
  private final SourceFilter filter;
  private final ProblemMatcher matcher;
  private final Map<String, Source> cached = new HashMap<>();
  private long cachedBytes;

  SubmissionSources(Assignment assignment, Gauntlet gauntlet) {
    this.gauntlet = gauntlet;
    problems = assignment.problems();
    Languages languages = problems.get(0).definition().rules().solutions().languages();
    filter = new SourceFilter(languages::isSourceFile, MAX_STUDENT_BYTES);
    List<ProblemMatcher.ProblemNames> names = new ArrayList<>();
    for (AssignedProblem problem : problems) {
      List<String> patterns = assignment.patterns().getOrDefault(problem.id(), List.of());
      names.add(new ProblemMatcher.ProblemNames(problem.id(), problem.info().name(), patterns));
    }
    matcher = new ProblemMatcher(names);
  }

  /** Returns one submission for each problem, in the order of the problems. */
  List<ProblemSubmission> read(Participant participant) {
    SubmissionContents contents = contents(participant);
    Map<String, ProblemFiles> matches = matcher.match(contents);
    List<ProblemSubmission> submissions = new ArrayList<>();
    for (AssignedProblem problem : problems) {
      ProblemFiles match = Objects.requireNonNull(matches.get(problem.id()));
      List<String> notes = new ArrayList<>(match.notes());
      Source source = new Source(match.files());
      long maxBytes = problem.definition().limits().sourceBytes();
      String hash = "";
      if (source.size() > maxBytes) {
        notes.add("the source is over the problem's limit of " + Limits.size(maxBytes));
      } else if (!match.files().isEmpty()) {
        hash = source.hash();
        cache(hash, source);
      }
      submissions.add(
          new ProblemSubmission(
              participant,
              problem,
              hash,
              gauntlet.toolchainIdentity(source),
              notes,
              match.ambiguities(),
              contents.unreadable()));
    }
    return submissions;
  }

  private synchronized void cache(String hash, Source source) {
    if (cachedBytes + source.size() <= MAX_CACHED_BYTES
        && cached.putIfAbsent(hash, source) == null) {
      cachedBytes += source.size();
    }
  }

  /** Returns empty if there is nothing to judge, or if the files were read again and now differ. */
  synchronized Optional<Source> get(ProblemSubmission submission) {
    if (!submission.judgeable()) {
      return Optional.empty();
    }
    if (cached.containsKey(submission.sourceHash())) {
      return Optional.of(cached.get(submission.sourceHash()));
    }
    Map<String, ProblemFiles> matches = matcher.match(contents(submission.participant()));
    return Optional.ofNullable(matches.get(submission.problem().id()))
        .map(match -> new Source(match.files()))
        .filter(source -> source.hash().equals(submission.sourceHash()));
  }

  private SubmissionContents contents(Participant participant) {
    return participant
        .submission()
        .map(submission -> submission.read(filter))
        .orElse(new SubmissionContents(List.of(), List.of(), false));
  }
}

package dev.gauntlet.grade;

import dev.gauntlet.Gauntlet;
import dev.gauntlet.cache.Hash;
import dev.gauntlet.grade.result.Host;
import dev.gauntlet.grade.work.AssignedProblem;
import dev.gauntlet.grade.work.JobResult;
import dev.gauntlet.run.Isolation;
import dev.gauntlet.suite.Suite;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The test results of every submission: those in the journal, and those that this run adds. */
final class ResultStore {
  private static final String FOLDER = "judged/";

  /** A folder of its own, so that the files in {@link #FOLDER} keep their released format. */
  private static final String MAIN_CHOICE_FOLDER = "started/";

  private final Journal journal;
  private final Host host;
  private final Gauntlet gauntlet;
  private final Map<String, String> settingsHashes = new ConcurrentHashMap<>();
  private final Map<String, StoredResults> results = new ConcurrentHashMap<>();
  private final Map<String, String> judgeErrors = new HashMap<>();

  ResultStore(Journal journal, Host host, Gauntlet gauntlet) {
    this.journal = journal;
    this.host = host;
    this.gauntlet = gauntlet;
  }

  /** A hash of everything that can change a verdict, except the tests. Equal sources share it. */
  String key(ProblemSubmission submission) {
    AssignedProblem problem = submission.problem();
    return Hash.ofParts(
        submission.sourceHash(),
        submission.toolchainHash(),
        settingsHashes.computeIfAbsent(problem.id(), id -> hashSettings(problem.suite())));
  }

  private String hashSettings(Suite suite) {
    return Hash.ofParts(
        suite.problem().id(),
        suite.problem().limits(),
        suite.checker().identity(),
        suite.problem().rules().solutions().identity(),
        gauntlet.isolation() == Isolation.FRESH_PROCESS,
        host.gauntlet(),
        host.java());
  }

  StoredResults get(ProblemSubmission submission) {
    if (!submission.judgeable()) {
      return StoredResults.EMPTY;
    }
    return results.computeIfAbsent(
        key(submission),
        key -> journal.read(FOLDER + key, StoredResults.class).orElse(StoredResults.EMPTY));
  }

  /** The names of the tests that still have to run. */
  List<String> pendingTests(ProblemSubmission submission) {
    return submission.judgeable() ? get(submission).pendingTests(submission.problem()) : List.of();
  }

  void add(ProblemSubmission submission, JobResult result) {
    StoredResults updated = get(submission).plus(result, submission.problem());
    if (!result.mainChoice().isEmpty()) {
      journal.write(MAIN_CHOICE_FOLDER + key(submission), result.mainChoice());
    }
    journal.write(FOLDER + key(submission), updated);
    results.put(key(submission), updated);
    if (!pendingTests(submission).isEmpty()) {
      setJudgeError(submission, result.message());
    }
  }

  /** Says where the submission was started, if it could also have started elsewhere. */
  Optional<String> mainChoice(ProblemSubmission submission) {
    return submission.judgeable()
        ? journal.read(MAIN_CHOICE_FOLDER + key(submission), String.class)
        : Optional.empty();
  }

  void setJudgeError(ProblemSubmission submission, String message) {
    judgeErrors.put(key(submission), message);
  }

  /** Why a submission still has pending tests after it was judged. */
  String judgeError(ProblemSubmission submission) {
    return judgeErrors.getOrDefault(key(submission), "its result is missing from the journal");
  }
}

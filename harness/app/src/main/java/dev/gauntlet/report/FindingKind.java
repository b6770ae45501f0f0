package dev.gauntlet.report;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Diagnostic;
import dev.gauntlet.diagnostic.Place;
import java.util.List;

/** What a finding is about. Scripts see these names as {@link #id}s, so none may be renamed. */
public enum FindingKind {
  BROKEN_PROBLEM,
  BROKEN_TEST,
  BROKEN_SETTINGS,
  INCOMPLETE_PACKAGE,
  UNCHECKED_INPUT,
  NONDETERMINISTIC_GENERATOR,
  SEED_IGNORED,
  DUPLICATE_TEST,
  UNREACHED_BOUND,
  SAME_ANSWERS,
  REFERENCE_FAILS,
  STRESS_DISAGREES,
  WRONG_VERDICT,
  MISJUDGED_CASE,
  NOT_JUDGED,
  NO_ACCEPTED_SOLUTION,
  CLOSE_TIMING,
  MISSED_MUTANT,
  NOT_MUTATED,
  NEEDS_REVIEW,
  DOUBTFUL_ENCODING,
  JUDGE_FAULT;

  public String id() {
    return Json.name(this).replace('_', '-');
  }

  public Finding warning(Place place, String message, String remedy) {
    return of(Severity.WARNING, place, message, remedy);
  }

  public Finding error(Place place, String message, String remedy) {
    return of(Severity.ERROR, place, message, remedy);
  }

  public Finding of(Severity severity, Place place, String message, String remedy) {
    return new Finding(this, severity, new Diagnostic(place, message, remedy));
  }

  public List<Finding> of(Severity severity, List<Diagnostic> diagnostics) {
    return diagnostics.stream().map(one -> new Finding(this, severity, one)).toList();
  }

  public List<Finding> broken(BadInputException cause) {
    return of(Severity.BROKEN, cause.diagnostics());
  }
}

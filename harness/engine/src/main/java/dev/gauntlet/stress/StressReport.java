package dev.gauntlet.stress;

import dev.gauntlet.diagnostic.Diagnostic;
import dev.gauntlet.verdict.Counterexample;
import java.util.Optional;

/**
 * The result of a search for a failure.
 *
 * @param seconds the time spent on the cases, without shrinking
 * @param failedCase the number of the case that failed, or 0
 * @param caseWarning present if a case passed only because letter case is ignored
 */
public record StressReport(
    long cases,
    double seconds,
    Optional<Counterexample> counterexample,
    long failedCase,
    Optional<Diagnostic> caseWarning) {}

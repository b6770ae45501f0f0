package dev.gauntlet.stress;

import dev.gauntlet.sandbox.Measurements;
import dev.gauntlet.suite.TestCase;
import java.util.Optional;

/**
 * The most costly input that a search found.
 *
 * @param measured a fresh process on that input, run alone after the search
 * @param atLeast whether that run was stopped, so that the true cost is higher
 * @param counterexample present if the solution fails on it under the problem's limits
 */
public record Costliest(
    long cases,
    double seconds,
    TestCase test,
    String origin,
    Measurements measured,
    boolean atLeast,
    Optional<Counterexample> counterexample) {}

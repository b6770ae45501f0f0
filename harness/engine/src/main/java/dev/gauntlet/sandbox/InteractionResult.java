package dev.gauntlet.sandbox;

import java.util.Optional;

/**
 * How a solution and its interactor ended.
 *
 * @param interactor empty if the solution failed while the interactor was still waiting for it
 * @param cpuUsAtLastOutput the solution's CPU time when it last printed something
 * @param solutionOutput the start of what the solution printed
 * @param blockedWriting whether it ran out of time while the interactor had not read its output
 */
public record InteractionResult(
    Measurements solution,
    Optional<Measurements> interactor,
    long cpuUsAtLastOutput,
    byte[] solutionOutput,
    boolean blockedWriting) {}

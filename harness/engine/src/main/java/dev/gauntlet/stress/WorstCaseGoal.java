package dev.gauntlet.stress;

/**
 * What a search for the worst case maximises, and how.
 *
 * @param guided whether it builds on the best inputs so far, or only samples, for comparison
 */
public record WorstCaseGoal(Cost cost, boolean guided) {}

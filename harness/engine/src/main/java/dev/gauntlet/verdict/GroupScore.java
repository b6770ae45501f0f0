package dev.gauntlet.verdict;

/** The score of one group, and how many of its tests passed. */
public record GroupScore(String name, double score, double maxScore, int passed, int total) {}

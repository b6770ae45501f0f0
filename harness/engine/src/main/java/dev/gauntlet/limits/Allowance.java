package dev.gauntlet.limits;

/** The extra time and memory that a problem gives one language: a factor, and then an addition. */
public record Allowance(int timeFactor, long extraTimeMs, int memoryFactor, long extraMemoryMb) {}

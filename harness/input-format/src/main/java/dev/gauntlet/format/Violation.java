package dev.gauntlet.format;

/** The first place where an input breaks its format. Lines and columns count from 1. */
public record Violation(int line, int column, String message) {}

package dev.gauntlet.grade.intake;

import java.util.function.Predicate;

/** Which file names the engine can judge, and how many bytes of them one student may send. */
public record SourceRules(Predicate<String> isSource, int mostBytes) {}

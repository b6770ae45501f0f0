package dev.gauntlet.problem.library;

import java.nio.file.Path;

/** A problem that was found in a library and has not been read yet. */
public record LibraryProblem(Library library, String id, Path folder) {}

package dev.gauntlet.grade.intake;

/**
 * One source file of a submission.
 *
 * @param path relative, with an archive standing for a folder: {@code hw1.zip/src/Main.java}
 * @param upload the site's number for the upload that held it, or 0
 */
public record SentFile(String path, byte[] bytes, long upload) {}

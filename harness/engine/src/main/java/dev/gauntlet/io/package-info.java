/**
 * Helpers for files and their bytes: path patterns, atomic writes and text encodings. No result
 * here depends on the locale or on the default charset of the host.
 */
package dev.gauntlet.io;

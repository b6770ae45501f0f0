/**
 * Reads the folders, archives and CSV files that an instructor gives to {@code grade}. It knows
 * nothing about students or course sites. It follows no link and extracts nothing to disk.
 */
package dev.gauntlet.grade.files;

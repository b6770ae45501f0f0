/**
 * The checks that {@code verify} runs, one class for each subject. They return findings and print
 * nothing.
 */
package dev.gauntlet.verify.check;

/**
 * The HTML report and feedback pages. Each page is one file that loads nothing else, and the
 * templates escape all text that a student wrote. Types are public because the templates read them.
 */
package dev.gauntlet.grade.report;

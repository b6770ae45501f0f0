/**
 * The HTML pages. Each is one file that fetches nothing, and whatever a student wrote reaches it
 * only through the templates' escaping. The public types are those that the templates read.
 */
package dev.gauntlet.grade.report;

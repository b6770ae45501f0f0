/**
 * The gate's result as text, JSON, JUnit cases, and GitHub's annotations and job summary. Text from
 * the pull request is escaped for each of them.
 */
package dev.gauntlet.gate.report;

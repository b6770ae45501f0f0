/**
 * Output that the commands share: the terminal, findings, and results as text, JSON and JUnit XML.
 * Text that comes from a solution, a problem or a file name is escaped before it is printed.
 */
package dev.gauntlet.report;

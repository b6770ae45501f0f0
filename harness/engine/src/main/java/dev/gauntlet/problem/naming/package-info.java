/**
 * Tells from a solution's path which BOJ problem it solves. It reads no file, and names no problem
 * where the number could be a date or another judge's.
 */
package dev.gauntlet.problem.naming;

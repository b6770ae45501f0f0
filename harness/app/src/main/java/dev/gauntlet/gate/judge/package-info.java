/**
 * Judges the selected solutions and verifies the changed problems. Every verdict comes from a fresh
 * process.
 */
package dev.gauntlet.gate.judge;

/**
 * Sets a repository up for the gate: it writes gauntlet.yaml and a GitHub workflow. It replaces no
 * file and downloads nothing.
 */
package dev.gauntlet.gate.setup;

/**
 * Judges what a pull request changes. {@link Gate} runs the stages: read git, select, judge.
 * Everything is read from git's objects and nothing from the work tree, and whatever decides a
 * changed solution's verdict comes from the tip of the base.
 */
package dev.gauntlet.gate;

/** Finds out what a host can do and what protects it, by running real programs in the sandbox. */
package dev.gauntlet.doctor;

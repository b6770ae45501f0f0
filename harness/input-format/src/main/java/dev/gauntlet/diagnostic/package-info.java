/** Errors for users, as values with a place, a message and a remedy. */
package dev.gauntlet.diagnostic;

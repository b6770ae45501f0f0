/**
 * Reads commits through the git program. Only raw objects are used, so no attribute, filter or link
 * in a pull request can change what is read or where it is written.
 */
package dev.gauntlet.gate.git;

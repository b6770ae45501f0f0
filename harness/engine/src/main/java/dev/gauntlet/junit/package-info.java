/** Judges solutions from JUnit 5. It needs JUnit on the class path; nothing else here does. */
package dev.gauntlet.junit;

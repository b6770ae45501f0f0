/** A verification as text, JSON and JUnit cases. Nothing here decides whether it passes. */
package dev.gauntlet.verify.report;

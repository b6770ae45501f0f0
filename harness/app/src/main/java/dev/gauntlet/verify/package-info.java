/**
 * Checks that a problem is sound and that its tests are strong. {@link Verifier} runs the checks.
 * No check stops another: whatever is wrong becomes a finding, and all findings are reported
 * together.
 */
package dev.gauntlet.verify;

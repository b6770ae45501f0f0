/**
 * Checks that a problem is sound and that its tests are strong. No check stops another: whatever is
 * wrong becomes a finding, and all of them are reported together.
 */
package dev.gauntlet.verify;

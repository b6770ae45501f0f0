/** Makes a failing input simpler. It is deterministic, and tests only valid inputs. */
package dev.gauntlet.format.shrink;

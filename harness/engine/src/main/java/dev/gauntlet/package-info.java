/** The engine's one entrance, {@link dev.gauntlet.Gauntlet}. See docs/java-api.md. */
package dev.gauntlet;

/** Writes a format as a Python program that accepts exactly the same inputs. */
package dev.gauntlet.format.export;

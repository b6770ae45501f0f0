/** Draws and edits inputs. Users store seeds, so a change must keep the order of random draws. */
package dev.gauntlet.format.generate;

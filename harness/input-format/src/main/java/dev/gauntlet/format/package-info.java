/** The input language. Other modules use only this package; each subpackage is one stage. */
package dev.gauntlet.format;

/** The syntax tree of a format and the values of an input. It depends on no other stage. */
package dev.gauntlet.format.model;

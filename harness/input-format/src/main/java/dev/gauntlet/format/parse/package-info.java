/** Turns the text of a format into its syntax tree. Every error has a place and a remedy. */
package dev.gauntlet.format.parse;

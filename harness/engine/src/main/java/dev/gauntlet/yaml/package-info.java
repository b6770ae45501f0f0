/**
 * Reads YAML into values that know their file, line and column, so that every error can name its
 * place.
 */
package dev.gauntlet.yaml;

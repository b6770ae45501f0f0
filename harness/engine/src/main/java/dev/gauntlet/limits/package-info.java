/**
 * Limits on time, memory and size, and the way that users write them. Every {@code Limits} value is
 * within the supported range.
 */
package dev.gauntlet.limits;

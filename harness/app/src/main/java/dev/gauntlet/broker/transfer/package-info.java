/**
 * Copies a problem from a coordinator to a worker. Files are requested by their hash, and each one
 * is checked against its hash before it is used.
 */
package dev.gauntlet.broker.transfer;

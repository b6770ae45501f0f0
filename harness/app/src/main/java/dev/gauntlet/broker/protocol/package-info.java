/**
 * The messages and queues that coordinators and workers share. Each message checks its own fields
 * when it is created, so an invalid one never reaches other code.
 */
package dev.gauntlet.broker.protocol;

/**
 * Grading on many machines, through RabbitMQ. {@link dev.gauntlet.broker.Coordinator} sends jobs
 * and {@link dev.gauntlet.broker.Worker} judges them; docs/workers.md draws the queues.
 *
 * <p>One rule makes every failure safe: a coordinator sends all of its unanswered jobs again
 * whenever it connects, and takes only the first result for a job's id. So anyone in doubt may
 * repeat a message, or drop a job whose coordinator has gone.
 */
package dev.gauntlet.broker;

/**
 * Grading on many machines, through RabbitMQ. {@link dev.gauntlet.broker.Coordinator} sends jobs
 * and {@link dev.gauntlet.broker.Worker} judges them. docs/workers.md lists the queues.
 *
 * <p>One rule makes every failure safe: whenever a coordinator connects, it sends all of its
 * unanswered jobs again, and it accepts only the first result for each job. So either side may
 * repeat a message, and a worker may drop a job whose coordinator has gone.
 */
package dev.gauntlet.broker;

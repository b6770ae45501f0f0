/**
 * Turns what a problem declares into tests: it runs the generators, validators and reference, and
 * checks outputs. Every test in a {@link dev.gauntlet.suite.Suite} is valid and has an answer.
 */
@API(status = API.Status.INTERNAL)
package dev.gauntlet.suite;

import org.apiguardian.api.API;

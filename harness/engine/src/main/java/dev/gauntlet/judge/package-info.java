/**
 * Runs a solution on tests. {@link dev.gauntlet.judge.TestRunner} is the only way to run a test,
 * and in it only a fresh process can fail a solution.
 */
@API(status = API.Status.INTERNAL)
package dev.gauntlet.judge;

import org.apiguardian.api.API;

/**
 * Verdicts, scores and results. Everything here is a pure function of measurements and of what the
 * checker decided, and starts no process.
 */
@API(status = API.Status.INTERNAL)
package dev.gauntlet.verdict;

import org.apiguardian.api.API;

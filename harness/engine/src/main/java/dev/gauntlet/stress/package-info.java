/**
 * Searches for inputs on which a solution fails or is slow, and shrinks them. Every input is valid,
 * and a failure is reported only once a fresh process has shown it.
 */
@API(status = API.Status.INTERNAL)
package dev.gauntlet.stress;

import org.apiguardian.api.API;

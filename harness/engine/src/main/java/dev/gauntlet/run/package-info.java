/**
 * Starts compiled programs in boxes that fit their limits, in a fresh process or in a shared JVM.
 * This package measures runs and knows nothing of tests or verdicts.
 */
@API(status = API.Status.INTERNAL)
package dev.gauntlet.run;

import org.apiguardian.api.API;

/**
 * How long-running work reports its progress, and failures of the judge or the host. Such a failure
 * is never blamed on a solution.
 */
@API(status = API.Status.INTERNAL)
package dev.gauntlet.status;

import org.apiguardian.api.API;

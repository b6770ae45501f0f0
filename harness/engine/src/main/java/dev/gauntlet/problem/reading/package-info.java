/**
 * What the readers of other judges' layouts share. A file that a problem names must lie in its
 * folder, and every such file is recorded, so that a worker gets these and no others.
 */
@API(status = API.Status.INTERNAL)
package dev.gauntlet.problem.reading;

import org.apiguardian.api.API;

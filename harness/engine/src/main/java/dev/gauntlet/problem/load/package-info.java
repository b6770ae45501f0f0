/**
 * Finds a problem's folder and chooses the reader for it. This is the only package that knows all
 * the layouts.
 */
@API(status = API.Status.INTERNAL)
package dev.gauntlet.problem.load;

import org.apiguardian.api.API;

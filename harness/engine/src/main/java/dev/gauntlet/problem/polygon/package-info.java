/**
 * Reads a package from Polygon, which problem.xml describes. Whatever in it would change a verdict
 * or a score is either honoured or refused by name. Its scripts and binaries are never run.
 */
@API(status = API.Status.INTERNAL)
package dev.gauntlet.problem.polygon;

import org.apiguardian.api.API;

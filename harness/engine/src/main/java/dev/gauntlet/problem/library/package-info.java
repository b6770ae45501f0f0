/**
 * Keeps libraries of problems, and finds a problem's folder in them. Nothing that a library holds
 * runs here, no path may lead out of a library, and only adding, updating or pinning one downloads.
 */
@API(status = API.Status.INTERNAL)
package dev.gauntlet.problem.library;

import org.apiguardian.api.API;

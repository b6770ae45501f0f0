/**
 * Reads ICPC problem packages, in the legacy and the 2025-09 version. A feature that Gauntlet
 * cannot judge as the format describes is refused by name, and never ignored.
 */
@API(status = API.Status.INTERNAL)
package dev.gauntlet.problem.icpc;

import org.apiguardian.api.API;

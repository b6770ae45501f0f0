/**
 * Unpacks zips, and reads a zipped problem of any layout. Nothing is written outside the target
 * folder, through a link, or beyond the stated limits.
 */
@API(status = API.Status.INTERNAL)
package dev.gauntlet.problem.zip;

import org.apiguardian.api.API;

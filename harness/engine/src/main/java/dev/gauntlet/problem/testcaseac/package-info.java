/**
 * Reads the layout of testcase.ac, in which a file's name tells its role. A problem's tests depend
 * only on its files, so they are the same on every host.
 */
@API(status = API.Status.INTERNAL)
package dev.gauntlet.problem.testcaseac;

import org.apiguardian.api.API;

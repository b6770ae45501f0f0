/**
 * Reads a plain folder of input and output files. One rule pairs them, for judging in place and for
 * importing alike, and it looks only at their names.
 */
@API(status = API.Status.INTERNAL)
package dev.gauntlet.problem.pairs;

import org.apiguardian.api.API;

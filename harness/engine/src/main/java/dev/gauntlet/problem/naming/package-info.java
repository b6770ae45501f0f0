/**
 * Tells from a solution's path which BOJ problem it solves. It reads no file, and names no problem
 * where the number could be a date or another judge's.
 */
@API(status = API.Status.INTERNAL)
package dev.gauntlet.problem.naming;

import org.apiguardian.api.API;

/**
 * Reads a DMOJ problem, which init.yml describes. Every key is honoured, known to change no
 * verdict, or refused by name.
 */
@API(status = API.Status.INTERNAL)
package dev.gauntlet.problem.dmoj;

import org.apiguardian.api.API;

/** Finds out what a host can do and what protects it, by running real programs in the sandbox. */
@API(status = API.Status.INTERNAL)
package dev.gauntlet.doctor;

import org.apiguardian.api.API;

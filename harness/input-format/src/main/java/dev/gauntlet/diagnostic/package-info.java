/** Errors for users, as values with a place, a message and a remedy. */
@API(status = API.Status.INTERNAL)
package dev.gauntlet.diagnostic;

import org.apiguardian.api.API;

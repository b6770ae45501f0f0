/** Checks an input as a stream, and keeps only the values that a rule needs. */
@API(status = API.Status.INTERNAL)
package dev.gauntlet.format.validate;

import org.apiguardian.api.API;

/**
 * Limits on time, memory and size, and the way that users write them. Every {@code Limits} value is
 * within the supported range.
 */
@API(status = API.Status.INTERNAL)
package dev.gauntlet.limits;

import org.apiguardian.api.API;

/**
 * Compiles a {@link dev.gauntlet.program.Source} into a {@link dev.gauntlet.program.Program}.
 *
 * <p>Every compiler runs in a box that holds no test data. A compile error is reported only when
 * the source is at fault; a missing tool or an overloaded host is a judge error.
 */
@API(status = API.Status.INTERNAL)
package dev.gauntlet.program;

import org.apiguardian.api.API;

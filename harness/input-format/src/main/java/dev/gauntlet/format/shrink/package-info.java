/** Makes a failing input simpler. It is deterministic, and tests only valid inputs. */
@API(status = API.Status.INTERNAL)
package dev.gauntlet.format.shrink;

import org.apiguardian.api.API;

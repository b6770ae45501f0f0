/**
 * The default checker. It streams the answer and the output, so its memory use does not depend on
 * their size.
 */
@API(status = API.Status.INTERNAL)
package dev.gauntlet.compare;

import org.apiguardian.api.API;

/**
 * Stores compiled programs, generated tests and other files that can be made again.
 *
 * <p>The key of an entry is a hash of everything that went into it. A reader gets a whole,
 * undamaged entry or none, so runs can share a cache, and deleting it loses only time.
 */
@API(status = API.Status.INTERNAL)
package dev.gauntlet.cache;

import org.apiguardian.api.API;

/**
 * Helpers for files and their bytes: path patterns, atomic writes and text encodings. No result
 * here depends on the locale or on the default charset of the host.
 */
@API(status = API.Status.INTERNAL)
package dev.gauntlet.io;

import org.apiguardian.api.API;

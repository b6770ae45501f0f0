/**
 * Describes the programming languages, and finds their compilers and interpreters on this host.
 *
 * <p>A language decides which paths its programs may read. So languages come only from the built-in
 * languages.yaml and the user's own, never from a problem or a repository.
 */
@API(status = API.Status.INTERNAL)
package dev.gauntlet.language;

import org.apiguardian.api.API;

/**
 * Reads YAML into values that know their file, line and column, so that every error can name its
 * place.
 */
@API(status = API.Status.INTERNAL)
package dev.gauntlet.yaml;

import org.apiguardian.api.API;

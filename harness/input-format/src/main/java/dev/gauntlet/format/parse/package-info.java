/** Turns the text of a format into its syntax tree. Every error has a place and a remedy. */
@API(status = API.Status.INTERNAL)
package dev.gauntlet.format.parse;

import org.apiguardian.api.API;

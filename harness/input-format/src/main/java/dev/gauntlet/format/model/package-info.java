/** The syntax tree of a format and the values of an input. It depends on no other stage. */
@API(status = API.Status.INTERNAL)
package dev.gauntlet.format.model;

import org.apiguardian.api.API;

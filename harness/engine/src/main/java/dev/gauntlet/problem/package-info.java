/**
 * The model of a problem: its limits, tests, groups and programs, as immutable values. A subpackage
 * for each layout on disk builds this model, and no code that uses the model knows the layout.
 * Nothing here starts a process by itself.
 */
@API(status = API.Status.INTERNAL)
package dev.gauntlet.problem;

import org.apiguardian.api.API;

/**
 * Measures a problem's tests by planting small faults in right solutions. Class files are changed
 * as data, and the mutants only ever run in the sandbox.
 */
package dev.gauntlet.verify.mutation;

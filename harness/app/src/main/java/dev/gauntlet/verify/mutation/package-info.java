/**
 * Mutation testing: measures a problem's tests by putting small bugs into accepted solutions. Class
 * files are changed as data, and mutants run only in the sandbox.
 */
package dev.gauntlet.verify.mutation;

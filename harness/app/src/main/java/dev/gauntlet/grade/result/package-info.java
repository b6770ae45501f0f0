/**
 * What grading finds. These records are the fields of results.json, so their names are promises.
 */
package dev.gauntlet.grade.result;

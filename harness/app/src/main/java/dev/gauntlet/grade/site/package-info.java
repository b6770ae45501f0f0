/**
 * The course sites, one class each. A site's class holds everything that is particular to it: how
 * it names the entries of a download, and the columns of its gradebook. No other class asks which
 * site it is working with.
 */
package dev.gauntlet.grade.site;

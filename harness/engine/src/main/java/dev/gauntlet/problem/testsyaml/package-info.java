/**
 * Reads Gauntlet's own layout: an ICPC package with a tests.yaml. The name and the seed of a test
 * depend only on its own entry, so editing the file changes no other test.
 */
@API(status = API.Status.INTERNAL)
package dev.gauntlet.problem.testsyaml;

import org.apiguardian.api.API;

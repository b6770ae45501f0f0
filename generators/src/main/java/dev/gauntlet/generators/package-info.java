/**
 * The toolkit for writing test generators. Start at {@link dev.gauntlet.generators.Generator}.
 *
 * <p>The same arguments give the same bytes on every JDK, so nothing here depends on the JDK's
 * random classes, a hash order, the locale or the default charset. Generators run again and again
 * in one JVM, so nothing here keeps static state.
 */
package dev.gauntlet.generators;

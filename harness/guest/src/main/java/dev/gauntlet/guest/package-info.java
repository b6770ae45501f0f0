/**
 * Gauntlet's own programs that run inside boxes: the Java compiler and the shared JVM.
 *
 * <p>This code uses only the JDK, and the harness never loads it. It shares a process with
 * untrusted code, so it never sees an answer and the harness checks every reply.
 */
package dev.gauntlet.guest;

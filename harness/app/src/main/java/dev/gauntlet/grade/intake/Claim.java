package dev.gauntlet.grade.intake;

import java.time.LocalDateTime;
import org.jspecify.annotations.Nullable;

/**
 * What the name of one top-level entry says: whose it is, and when it came.
 *
 * @param sentAs the name that the student gave it; empty for a folder that the site made
 * @param upload grows with each upload, where the site numbers them; else 0
 * @param receipt the site wrote this entry, so it proves an attempt but is no part of it
 */
record Claim(
    Node node,
    String id,
    String name,
    String email,
    String sentAs,
    boolean late,
    @Nullable LocalDateTime time,
    long upload,
    boolean receipt) {

  static Claim of(Node node, String id, String name, String sentAs, @Nullable LocalDateTime time) {
    return new Claim(node, id, name, "", sentAs, false, time, 0, false);
  }

  /** The entry of a student whose id is its name. */
  static Claim plain(Node node) {
    boolean folder = node.kind() == Node.Kind.FOLDER;
    String id = folder ? node.name() : Names.stem(node.name());
    return of(node, id, "", folder ? "" : node.name(), null);
  }
}

package dev.gauntlet.broker;

import dev.gauntlet.limits.Limits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * All that a worker needs of a problem. The tests come ready built, so a worker runs no generator,
 * validator or reference, and judges the very bytes that the coordinator has.
 *
 * @param limits as the coordinator settled them, so that no worker measures a time limit of its own
 * @param files the problem's folder, by paths below it, for its settings and its checker
 * @param tests by their names
 */
record Manifest(String id, Limits limits, Map<String, Blob> files, Map<String, Pair> tests) {
  static final int MAX_BYTES = 64 << 20;

  record Pair(Blob input, Blob answer) {}

  Manifest {
    Messages.requireRelative(id);
    Messages.require(!id.contains("/"), "'" + id + "' is not a problem's id");
    files.keySet().forEach(Messages::requireRelative);
    // Sorted, so that equal problems have equal hashes. The first copy refuses nulls.
    files = Collections.unmodifiableMap(new TreeMap<>(Map.copyOf(files)));
    tests = Collections.unmodifiableMap(new TreeMap<>(Map.copyOf(tests)));
  }

  List<Blob> blobs() {
    List<Blob> all = new ArrayList<>(files.values());
    tests.values().forEach(test -> all.addAll(List.of(test.input(), test.answer())));
    return all.stream().distinct().toList();
  }
}

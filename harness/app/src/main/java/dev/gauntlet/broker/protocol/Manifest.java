package dev.gauntlet.broker.protocol;

import dev.gauntlet.limits.Limits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The list of a problem's files that a worker needs. The tests are already built, so a worker runs
 * no generator, validator or reference, and judges on exactly the coordinator's bytes.
 *
 * @param limits the coordinator's limits, so that no worker measures a time limit of its own
 * @param files the problem's settings and programs, by their paths below one root
 * @param folder the path of the problem's folder below that root
 * @param leftOut the names of the tests that the problem declares but the coordinator dropped
 * @param tests the input and the answer of each test, by its name
 */
public record Manifest(
    String id,
    String folder,
    Limits limits,
    Map<String, Blob> files,
    Map<String, TestFiles> tests,
    List<String> leftOut) {
  public static final int MAX_BYTES = 64 << 20;

  public record TestFiles(Blob input, Blob answer) {}

  public Manifest {
    Messages.requireRelative(id);
    Messages.requireRelative(folder);
    Messages.require(!id.contains("/"), "'" + id + "' is not a problem's id");
    leftOut = List.copyOf(leftOut);
    files.keySet().forEach(Messages::requireRelative);
    // Sorted, so that equal problems have equal hashes. The first copy refuses nulls.
    files = Collections.unmodifiableMap(new TreeMap<>(Map.copyOf(files)));
    tests = Collections.unmodifiableMap(new TreeMap<>(Map.copyOf(tests)));
  }

  public List<Blob> blobs() {
    List<Blob> all = new ArrayList<>(files.values());
    tests.values().forEach(test -> all.addAll(List.of(test.input(), test.answer())));
    return all.stream().distinct().toList();
  }
}

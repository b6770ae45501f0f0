package dev.gauntlet.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.problem.DeclaredProgram;
import dev.gauntlet.program.Source;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Makes a testlib program follow the ICPC format's arguments and exit codes. The program is kept as
 * it is, and a small main file includes it.
 */
final class TestlibAdapter {
  private static final String PROGRAM = "original.h";

  private TestlibAdapter() {}

  static Optional<Source> checker(DeclaredProgram program) {
    return adapt(program, "testlib_checker.cpp");
  }

  static Optional<Source> validator(DeclaredProgram program) {
    return adapt(program, "testlib_validator.cpp");
  }

  /** Returns empty unless the program is a single C++ file with testlib.h beside it. */
  private static Optional<Source> adapt(DeclaredProgram program, String adapter) {
    String name = String.valueOf(program.path().getFileName());
    Map<String, byte[]> files = new TreeMap<>(program.source().files());
    byte[] original = files.remove(name);
    if (original == null
        || !name.matches(".*\\.(cpp|cc|cxx)")
        || !files.containsKey("testlib.h")
        || files.containsKey(PROGRAM)) {
      return Optional.empty();
    }
    files.put(PROGRAM, original);
    files.put("main.cpp", ValidatorsExporter.resource(adapter).getBytes(UTF_8));
    return Optional.of(Source.of(files));
  }
}

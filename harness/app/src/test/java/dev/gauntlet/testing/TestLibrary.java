package dev.gauntlet.testing;

import java.nio.file.Path;
import java.util.stream.Stream;

/**
 * Writes small libraries in the layout of testcase.ac. Each problem asks for the sum of two
 * numbers.
 *
 * @param root the library's path in the folder of the command line
 */
public record TestLibrary(GauntletCli cli, String root) {
  /** It has the few functions of testlib that these tests call, so that it compiles at once. */
  private static final String TESTLIB =
      """
      #pragma once
      #include <cstdio>
      #include <cstdlib>
      #ifndef OK_EXIT_CODE
      #define OK_EXIT_CODE 0
      #define WA_EXIT_CODE 1
      #endif
      FILE *ouf, *ans;
      void registerTestlibCmd(int, char** argv) {
        ouf = fopen(argv[2], "r");
        ans = fopen(argv[3], "r");
      }
      int readInt(FILE* file) { int n = 0; fscanf(file, "%d", &n); return n; }
      """;

  /** Returns a command line whose added libraries are kept in its own folder. */
  public static GauntletCli cliIn(Path folder) {
    return GauntletCli.in(folder).with("XDG_DATA_HOME", folder.resolve("data").toString());
  }

  public Path path() {
    return cli.folder().resolve(root);
  }

  /** Writes a file below testcase/. */
  public Path write(String name, String text) {
    return cli.write(root + "/testcase/" + name, text);
  }

  /** Writes a problem that has one sample, and no programs. */
  public TestLibrary withProblem(String folder, String title) {
    write(
        folder + "/metadata.yaml", "title: " + title + "\ntimeLimitMs: 1000\nmemoryLimitMb: 128\n");
    write(folder + "/sample_1.in", "1 2\n");
    write(folder + "/sample_1.out", "3\n");
    return this;
  }

  /**
   * Adds C++ programs. The validator refuses the seeds 3 and 5, the first reference does not
   * compile, and the checker ignores the sign of the sum.
   */
  public TestLibrary withPrograms(String folder) {
    cli.write(root + "/third_party/testlib/testlib.h", TESTLIB);
    String main = "#include \"testlib.h\"\nint main(int argc, char** argv) { %s }\n";
    String read = "#include <cstdio>\nint main() { int a, b; scanf(\"%%d %%d\", &a, &b); %s }\n";
    write(folder + "/generator_small.cpp", main.formatted("printf(\"%s 7\\n\", argv[1]);"));
    write(folder + "/singlegen_large.cpp", main.formatted("printf(\"1000000 %d\\n\", argc);"));
    write(
        folder + "/validator.cpp",
        main.formatted(
            "int a = readInt(stdin); if (a == 3 || a == 5) { fputs(\"unlucky\", stderr); exit(3); }"));
    write(
        folder + "/checker.cpp",
        main.formatted(
            "registerTestlibCmd(argc, argv);"
                + " exit(abs(readInt(ouf)) == readInt(ans) ? OK_EXIT_CODE : WA_EXIT_CODE);"));
    write(folder + "/correct_a.cpp", "#include <no/such/header.h>\n");
    write(folder + "/correct_b.cpp", read.formatted("printf(\"%d\\n\", a + b);"));
    write(folder + "/rejected_small.cpp", read.formatted("printf(\"%d\\n\", (short) (a + b));"));
    return this;
  }

  /** Commits every file, and returns the commit. */
  public String commit() {
    git("init", "-q");
    git("add", "-A");
    git("-c", "user.name=T", "-c", "user.email=t@example.org", "commit", "-qm", "More");
    return git("rev-parse", "HEAD");
  }

  public String git(Object... arguments) {
    return ExternalCommand.in(cli.folder())
        .output(Stream.concat(Stream.of("git", "-C", root), Stream.of(arguments)).toArray());
  }

  public String url() {
    return "file://" + path();
  }
}

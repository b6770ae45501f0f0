package dev.gauntlet.verify.mutation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.Gauntlet;
import dev.gauntlet.cache.Hash;
import dev.gauntlet.program.Program;
import dev.gauntlet.program.Source;
import dev.gauntlet.testing.GauntletCli;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;

class MutatorTest {
  private static final Gauntlet ENGINE = GauntletCli.in(GauntletCli.HOME).open();

  @AfterAll
  static void close() {
    ENGINE.close();
  }

  private static List<Mutant> mutants(Program program) {
    return Mutator.mutants(program.classes(), program.source().files().keySet());
  }

  private static Program compiled(String statements) {
    return (Program)
        ENGINE.compile(
            Source.of(Map.of("Main.java", GauntletCli.solution(statements).getBytes(UTF_8))));
  }

  private static List<String> changes(String line) {
    return mutants(compiled(line)).stream()
        .filter(m -> m.place().line() == 4)
        .map(Mutant::change)
        .toList();
  }

  @Test
  void comparisonsAreDescribedAsTheSourceWritesThem() {
    assertThat(changes("if (a < b || a >= b && b > a) throw new Error();"))
        .filteredOn(change -> change.contains("becomes"))
        .containsExactly(
            "'<' becomes '<=' (condition 1 of 3)",
            "'>=' becomes '>' (condition 2 of 3)",
            "'>' becomes '>=' (condition 3 of 3)");
    assertThat(changes("do { a = b; } while (a <= b);")).contains("'<=' becomes '<'");
    assertThat(changes("while (a != b) { if (a > b) a = b; }"))
        .contains("'>' becomes '>=' (condition 2 of 2)");
  }

  @Test
  void whatTheCompilerWroteIsLeftAlone() {
    assertThat(changes("int[] steps = {7, -3};")).containsExactly("7 becomes 6", "-3 becomes -2");
    assertThat(changes("for (int i = a; i < b; i++) {}"))
        .containsExactly("'<' becomes '<='", "the condition is always false");
  }

  @Test
  void arithmeticAndStatementsAreChanged() {
    assertThat(changes("long c = a; c *= b; System.out.print(c % b);"))
        .containsExactly(
            "'*' becomes '+'",
            "'*' overflows as an int would",
            "the assignment is left out",
            "'%' and its divisor are left out",
            "the call of 'print' is left out");
  }

  /** A mutant that the JVM refuses would pass for killed. Here they are linked, and never run. */
  @Test
  void everyMutantIsAValidClass() throws Exception {
    List<Program> programs = new ArrayList<>();
    programs.add(
        compiled(
            """
            enum Side { LEFT, RIGHT } record Pair(long x, double y) {}
            class Box { long n; double d; void add(long k) { n += k; d -= -k; } long get() { return n++; } }
            Box box = new Box(); box.get(); box.add(a > b ? 1L << a : b >>> 2); new Pair(a ^ 3, b / 2.0).y();
            long[] wide = new long[a | 1]; wide[0] += a & b; float f = a; f %= 2; double[][] g = {{1}, {f}};
            int c; if (a == 0) c = 1; else c = -a; c += Math.abs(b); g[0][0] = c--;
            switch (Side.values()[a]) { case LEFT -> c++; default -> c = c * 2; }
            switch ("" + a) { case "1": b--; break; default: }
            try (Scanner s = new Scanner("")) { s.hasNext(); } catch (Error e) { c = c + 1; } finally { b++; }
            List<Integer> list = new ArrayList<>(); list.sort((x, y) -> y - x); assert box != null;
            synchronized (box) { for (long w : wide) if (w != 0 && f < 1) continue; }"""));
    try (Stream<Path> files = Files.walk(GauntletCli.HOME.resolve("solutions"))) {
      files
          .filter(file -> file.toString().matches(".*/accepted/[^/]*\\.java"))
          .forEach(file -> programs.add((Program) ENGINE.compile(Source.read(file, 1 << 20))));
    }
    for (Program program : programs) {
      Map<String, byte[]> classes = program.classes();
      List<Mutant> mutants = mutants(program);
      assertThat(mutants).hasSizeGreaterThan(24);
      assertThat(mutants.stream().map(mutant -> Hash.of(mutant.classFile())))
          .doesNotHaveDuplicates();
      for (Mutant mutant : mutants) {
        ClassLoader loader =
            new ClassLoader(null) {
              @Override
              protected Class<?> findClass(String name) throws ClassNotFoundException {
                byte[] bytes =
                    name.equals(mutant.className()) ? mutant.classFile() : classes.get(name);
                return bytes == null
                    ? super.findClass(name)
                    : defineClass(name, bytes, 0, bytes.length);
              }
            };
        assertThat(loader.loadClass(mutant.className()).getDeclaredMethods()).isNotEmpty();
      }
    }
  }
}

package dev.gauntlet.program;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.run.Engine;
import dev.gauntlet.testing.TestEngines;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class EntryPointTest {
  /** The classes compile on any JDK, so the rules of Java 25 are tested on all of them. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      B | abstract class A { void main() {} } class B extends A {}
      C | abstract class A { void main() {} } abstract class B extends A {} class C extends B {}
      B | class A { void main() {} } class B extends A {}
      B | interface A { default void main() {} } class B implements A {}
      A | class A { static void main() {} } class B extends A {}
      A | class A { void main() {} } class B extends A { B(int x) {} }
      """)
  void anInstanceMainMayBeInherited(String expected, String classes) {
    String text = classes + " class Z { public static void main(String[] a) {} }";
    try (Engine engine = TestEngines.engine()) {
      Source source = Source.of(Map.of("x.java", text.getBytes(UTF_8)));
      Map<String, byte[]> compiled = ((Program) engine.compiler().compile(source)).classes();
      compiled.remove("Z");
      assertThat(EntryPoint.likeliest(EntryPoint.findAll(compiled, Map.of(), 25)))
          .extracting(EntryPoint::className)
          .containsExactly(expected);
    }
  }
}

package dev.gauntlet.format;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.format.generate.SeededRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class FormatPropertiesTest {
  private static final List<String> SCRAPS =
      List.of(
          "",
          " ",
          "\n",
          "\n  ",
          "\t",
          "(",
          ")",
          "[",
          "]",
          "'",
          "\"",
          "\\",
          "#",
          ",",
          ":",
          "-",
          "..",
          "^",
          "0",
          "9",
          "n",
          "N",
          "é",
          " / 0",
          " or ",
          " if ",
          "sum(",
          " distinct",
          "99999999999999999999");

  @Provide
  Arbitrary<String> declarations() {
    return Arbitraries.of(Formats.ALL);
  }

  @Provide
  Arbitrary<String> mangled() {
    return Combinators.combine(declarations(), Arbitraries.longs())
        .as(FormatPropertiesTest::mangle);
  }

  @Property(tries = 1000, seed = "1")
  void aMangledDeclarationIsRefusedOrWorks(
      @ForAll("mangled") String declaration, @ForAll long seed) {
    InputFormat format;
    try {
      format = Formats.parse(declaration);
    } catch (BadInputException e) {
      assertThat(e.diagnostics().get(0).place().line())
          .isBetween(10, 10 + (int) declaration.lines().count());
      assertThat(e.diagnostics().get(0).remedy()).isNotEmpty();
      assertThat(e.getMessage()).doesNotContainPattern("found ('\\w+')\\s+Did you mean \\1|: ,");
      return;
    }
    format.generate(seed, 0.1).ifPresent(input -> assertValid(format, input));
  }

  @Property(tries = 600, seed = "2")
  void generatedAndEditedInputsAreValid(
      @ForAll("declarations") String declaration,
      @ForAll long seed,
      @ForAll @IntRange(max = 45) int percent) {
    InputFormat format = Formats.parse(declaration);
    byte[] input = format.generate(seed, percent / 100.0).orElseThrow();
    assertValid(format, input);
    byte[] edited = format.edit(input, seed).orElseThrow();
    assertValid(format, edited);
    assertThat(edited).isNotEqualTo(input).isEqualTo(format.edit(input, seed).orElseThrow());
  }

  @Property(tries = 1000, seed = "3")
  void aMangledInputIsValidOrGetsAPrintableViolation(
      @ForAll("declarations") String declaration, @ForAll long seed) {
    InputFormat format = Formats.parse(declaration);
    String input = mangle(Formats.text(format.generate(seed, 0.2).orElseThrow()), seed);
    assertThat(Formats.verdict(format, Formats.bytes(input)))
        .matches("valid|[1-9]\\d*:[1-9]\\d* [ -~]+");
  }

  @Property(tries = 80, seed = "4")
  void shrinkingOffersOnlyValidNewInputsAndEndsOnAFailure(
      @ForAll("declarations") String declaration, @ForAll long seed) {
    InputFormat format = Formats.parse(declaration);
    byte[] input = format.generate(seed, 0.3).orElseThrow();
    // Erratic on purpose, so that every kind of move gets its turn.
    Predicate<byte[]> fails =
        other ->
            (Arrays.hashCode(other) - Arrays.hashCode(input)) % 3 == 0
                && other.length * 4 >= Math.min(input.length, 120);
    List<String> offered = new ArrayList<>(List.of(Formats.text(input)));
    int[] best = {input.length};
    Predicate<byte[]> watched =
        candidate -> {
          assertValid(format, candidate);
          assertThat(candidate).hasSizeLessThanOrEqualTo(best[0]);
          offered.add(Formats.text(candidate));
          best[0] = fails.test(candidate) ? candidate.length : best[0];
          return fails.test(candidate);
        };
    byte[] shrunk = format.shrink(input, watched, () -> false);
    assertThat(offered).doesNotHaveDuplicates();
    assertThat(shrunk)
        .matches(fails)
        .hasSize(best[0])
        .isEqualTo(format.shrink(input, fails, () -> false));
  }

  private static void assertValid(InputFormat format, byte[] input) {
    assertThat(Formats.verdict(format, input)).as(() -> Formats.text(input)).isEqualTo("valid");
  }

  private static String mangle(String text, long seed) {
    SeededRandom random = new SeededRandom(seed);
    StringBuilder mangled = new StringBuilder(text);
    for (int changes = random.logUniform(3); changes > 0; changes--) {
      int at = random.nextInt(mangled.length() + 1);
      mangled.replace(at, at + random.nextInt(3), random.pick(SCRAPS));
    }
    return mangled.toString();
  }
}

package dev.gauntlet.io;

import static dev.gauntlet.diagnostic.Place.NOWHERE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class GlobTest {
  @Test
  void choicesMatchAPathOrAFolderAboveIt() {
    Glob glob = Glob.withChoices("secret/{easy,hard}*", NOWHERE);
    assertThat(glob.matches("secret/easy-1")).isTrue();
    assertThat(glob.matches("secret/hard/2")).isTrue();
    assertThat(glob.matches("secret/other/easy")).isFalse();
    assertThatThrownBy(() -> Glob.withChoices("{a,b", NOWHERE)).hasMessageContaining("pair up");
  }

  @Test
  void placeholdersCaptureAndOnlyAFinalSlashMatchesAFolder() {
    assertThat(Glob.withPlaceholders("./**/p{number}/", NOWHERE).match("a/b/p12/c/Main.java"))
        .contains(new Glob.Match("a/b/p12", Map.of("number", "12")));
    assertThat(Glob.withPlaceholders("src/**", NOWHERE).match("src/a/B.java"))
        .contains(new Glob.Match("src/a/B.java", Map.of()));
    assertThat(Glob.withPlaceholders("src", NOWHERE).matches("src/B.java")).isFalse();
  }

  @Test
  void anywhereMatchesWholeNamesInAnyLetterCase() {
    Glob glob = Glob.anywhere("/hw?/*.java");
    assertThat(glob.matches("x/HW1/Main.JAVA")).isTrue();
    assertThat(glob.matches("xhw1/Main.java")).isFalse();
    assertThat(Glob.anywhere("p1").matches("a/p1/b.c")).isTrue();
    assertThat(Glob.anywhere("p1").matches("a/p10/b.c")).isFalse();
  }

  @Test
  void spacesAroundTheAlternativesOfAChoiceAreIgnored() {
    Glob glob = Glob.withChoices("secret/{ 1 , 2, a b }", NOWHERE);
    assertThat(List.of("secret/1", "secret/2", "secret/a b")).allMatch(glob::matches);
  }
}

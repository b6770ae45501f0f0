package dev.gauntlet.limits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class QuantitiesTest {
  @Test
  void readsUnitsInAnyLetterCase() {
    assertThat(Quantities.duration("--t", "1.5")).hasMillis(1500);
    assertThat(Quantities.duration("--t", "500 MS")).hasMillis(500);
    assertThat(Quantities.megabytes("--m", ".5GB")).isEqualTo(512);
    assertThatThrownBy(() -> Quantities.duration("--t", "2h"))
        .hasMessageContaining("--t cannot be '2h'");
  }

  @Test
  void secondsAreRoundedAndNeverOverflow() {
    assertThat(Quantities.seconds(1.001)).hasMillis(1001);
    assertThat(Quantities.seconds(Double.POSITIVE_INFINITY).toNanos()).isPositive();
  }
}

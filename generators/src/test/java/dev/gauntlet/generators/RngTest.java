package dev.gauntlet.generators;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class RngTest {
  private final Rng rng = new Rng(1);

  @Test
  void theStreamIsSplitMix64() {
    Rng zero = new Rng(0);
    for (long bits : new long[] {0xE220A8397B1DCDAFL, 0x6E789E6AA1B965F4L, 0x06C45D188009454FL}) {
      assertThat(zero.between(Long.MIN_VALUE, Long.MAX_VALUE)).isEqualTo(Long.MIN_VALUE + bits);
    }
  }

  @Test
  void whatASeedGivesNeverChanges() {
    long[] longs = {1, 2, 3, 4};
    rng.shuffle(longs);
    List<Object> drawn =
        List.of(
            Arrays.toString(longs),
            rng.between(1, 1000),
            rng.between(0, 1L << 40),
            Output.fixed(rng.fraction(), 6),
            rng.weighted(1, 2, 3),
            rng.pick(List.of("x", "y", "z")),
            Arrays.toString(rng.distinct(3, 1, 100)),
            Arrays.toString(Sequences.permutation(rng, 5)),
            Arrays.toString(Sequences.partition(rng, 20, 3)),
            Strings.random(rng, 5, Strings.LOWER_CASE),
            Grids.maze(rng, 9, 9, '.', '#').row(3),
            Graphs.connected(rng, 9, 12).get(0).to());
    assertThat(drawn.toString())
        .isEqualTo(
            "[[1, 2, 4, 3], 456, 976948408738, 0.762894, 2, z, [37, 53, 80], [5, 1, 2, 3, 4],"
                + " [3, 1, 16], pdjbq, ####.####, 7]");
  }

  @Test
  void aRangeIsCoveredEvenly() {
    int[] counts = new int[5];
    for (int value : Sequences.ints(rng, 10_000, -2, 2)) {
      counts[value + 2]++;
    }
    assertThat(Arrays.stream(counts)).allMatch(count -> count > 1850 && count < 2150);
    assertThat(Sequences.longs(rng, 99, Long.MAX_VALUE - 1, Long.MAX_VALUE))
        .containsOnly(Long.MAX_VALUE - 1, Long.MAX_VALUE);
    assertThat(rng.between(7, 7)).isEqualTo(7);
  }

  @Test
  void weightsAndChancesSetTheOdds() {
    int[] counts = new int[5];
    int hits = 0;
    for (int i = 0; i < 10_000; i++) {
      counts[rng.weighted(0, 1, 0, 3, 0)]++;
      hits += rng.chance(0.1) ? 1 : 0;
    }
    assertThat(counts[1]).isBetween(2350, 2650);
    assertThat(counts[1] + counts[3]).isEqualTo(10_000);
    assertThat(hits).isBetween(900, 1100);
  }

  @Test
  void shufflesAndSamplesReachEveryOrder() {
    Set<String> permutations = new HashSet<>();
    Set<String> samples = new HashSet<>();
    Set<List<Integer>> lists = new HashSet<>();
    for (int i = 0; i < 200; i++) {
      permutations.add(Arrays.toString(Sequences.permutation(rng, 3)));
      samples.add(Arrays.toString(rng.distinct(3, 1, 3)));
      List<Integer> list = new ArrayList<>(List.of(1, 2, 3));
      rng.shuffle(list);
      lists.add(list);
    }
    assertThat(permutations).hasSize(6).isEqualTo(samples);
    assertThat(lists).hasSize(6);
  }

  @Test
  void distinctValuesComeFromRangesOfAnySize() {
    assertThat(rng.distinct(500, 1, 500)).doesNotHaveDuplicates().contains(1, 500);
    assertThat(rng.distinct(500, Long.MIN_VALUE, Long.MAX_VALUE)).doesNotHaveDuplicates();
    assertThat(rng.distinct(0, 1, 0)).isEmpty();
  }

  @Test
  void impossibleDrawsAreRefused() {
    assertThatIllegalArgumentException().isThrownBy(() -> rng.between(2, 1));
    assertThatIllegalArgumentException().isThrownBy(() -> rng.distinct(4, 1, 3));
    assertThatIllegalArgumentException().isThrownBy(() -> rng.weighted(0, 0));
    assertThatIllegalArgumentException().isThrownBy(() -> rng.weighted(2, -1));
    assertThatIllegalArgumentException().isThrownBy(() -> rng.weighted(Double.NaN));
    assertThatIllegalArgumentException().isThrownBy(() -> Sequences.partition(rng, 2, 3));
  }

  @Test
  void aPartitionHasPositivePartsThatAddUp() {
    for (int parts = 1; parts <= 10; parts++) {
      int[] sizes = Sequences.partition(rng, 10, parts);
      assertThat(Arrays.stream(sizes)).hasSize(parts).allMatch(size -> size > 0);
      assertThat(Arrays.stream(sizes).sum()).isEqualTo(10);
    }
  }

  @Test
  void stringsHaveTheirShape() {
    assertThat(Strings.random(rng, 40, "ab")).matches("[ab]{40}").contains("a", "b");
    assertThat(Strings.distinct(rng, 10, Strings.DIGITS).toCharArray())
        .containsExactlyInAnyOrder(Strings.DIGITS.toCharArray());
    assertThat(Strings.palindrome(rng, 5, Strings.UPPER_CASE)).matches("(\\w)(\\w)\\w\\2\\1");
    assertThat(Strings.periodic(rng, 7, 3, Strings.LOWER_CASE)).matches("((.)..)\\1\\2");
  }
}

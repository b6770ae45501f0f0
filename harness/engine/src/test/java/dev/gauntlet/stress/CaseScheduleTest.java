package dev.gauntlet.stress;

import static dev.gauntlet.stress.CaseSchedule.MAX_CHUNK_CASES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.stress.CaseSchedule.Case;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.LongPredicate;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class CaseScheduleTest {
  private static final Duration QUICK = Duration.ofMillis(1);
  private static final Duration PLENTY = Duration.ofHours(1);

  private static CaseSchedule schedule(long cases, LongPredicate isLarge) {
    return new CaseSchedule(new StressPlan(1, cases, PLENTY, Duration.ZERO), isLarge);
  }

  private static List<Case> run(CaseSchedule schedule, Duration time, Duration timeLeft) {
    List<Case> chunk = schedule.take(MAX_CHUNK_CASES, timeLeft);
    schedule.recordTime(chunk, time);
    return chunk;
  }

  @Test
  void chunksDoubleWhileTheyAreQuickAndShrinkAtOnceWhenOneIsSlow() {
    CaseSchedule schedule = schedule(StressPlan.ANY_NUMBER, number -> false);
    List<Integer> sizes = new ArrayList<>();
    for (int millis : new int[] {1, 1, 1, 1, 1, 1, 200, 5000, 1, 1}) {
      sizes.add(run(schedule, Duration.ofMillis(millis), PLENTY).size());
    }

    assertThat(sizes).containsExactly(1, 2, 4, 8, 16, 32, 32, 8, 1, 2);
  }

  @Test
  void aFixedNumberOfCasesIsTheSameHoweverLongTheyTake() {
    List<Case> slow = allOf(new Random(1), 1000);

    assertThat(allOf(new Random(2), 1)).isEqualTo(slow);
    assertThat(allOf(new Random(3), 60)).isEqualTo(slow);
    assertThat(slow.stream().map(Case::ordinal))
        .isEqualTo(LongStream.rangeClosed(1, 500).boxed().toList());
    assertThat(slow.stream().filter(Case::large).map(Case::number))
        .containsExactly(10L, 190L, 370L, 550L);
  }

  /** Every tenth case is large, and costs as much as 41 small ones. */
  private static List<Case> allOf(Random random, int maxMillis) {
    CaseSchedule schedule = schedule(500, number -> number % 10 == 0);
    List<Case> all = new ArrayList<>();
    for (List<Case> chunk = schedule.take(MAX_CHUNK_CASES, PLENTY);
        !chunk.isEmpty();
        chunk = schedule.take(MAX_CHUNK_CASES, PLENTY)) {
      if (chunk.stream().anyMatch(Case::large)) {
        assertThat(chunk).hasSize(1);
        schedule.recordLargeInput(10_000);
      }
      schedule.recordTime(chunk, Duration.ofMillis(random.nextInt(maxMillis)));
      all.addAll(chunk);
    }
    return all;
  }

  @Test
  void onlyOneLargeCaseRunsAtATime() {
    CaseSchedule schedule = schedule(StressPlan.ANY_NUMBER, number -> number % 2 == 1);

    assertThat(schedule.take(MAX_CHUNK_CASES, PLENTY)).containsExactly(new Case(1, 1, true));
    assertThat(schedule.take(MAX_CHUNK_CASES, PLENTY)).containsExactly(new Case(2, 2, false));
    assertThat(schedule.take(MAX_CHUNK_CASES, PLENTY)).containsExactly(new Case(4, 3, false));
  }

  @Test
  void noLargeCaseStartsThatWouldProbablyOutlastTheSearch() {
    CaseSchedule schedule = schedule(StressPlan.ANY_NUMBER, number -> number % 2 == 1);
    run(schedule, Duration.ofSeconds(3), PLENTY);
    run(schedule, Duration.ofSeconds(60), PLENTY);

    assertThat(schedule.take(MAX_CHUNK_CASES, Duration.ofSeconds(2))).noneMatch(Case::large);
    assertThat(run(schedule, QUICK, Duration.ofSeconds(4))).allMatch(Case::large);
  }
}

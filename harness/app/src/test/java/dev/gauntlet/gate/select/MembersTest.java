package dev.gauntlet.gate.select;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.io.Glob;
import dev.gauntlet.verify.solution.Label;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MembersTest {
  private static SolutionLocation solution(int problem, String path) {
    return new SolutionLocation("boj" + problem, path, Label.ACCEPTED, false);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "WHO/week1/BOJ_ID.java",
        "algorithm/src/WHO/bID.java",
        "TOPIC/BID_WHO.py",
        "20240320/P_ID/WHO_P_ID.java",
        "BOJ_ID/WHO.java",
        "3주차/TOPIC/WHO/Main_ID_TOPIC.java",
        "WHO/백준/Gold/ID. TOPIC/TOPIC.java"
      })
  void itFindsTheMembersInTheUsualLayouts(String layout) {
    List<SolutionLocation> solutions = new ArrayList<>();
    for (int id = 1000; id < 1003; id++) {
      for (String member : List.of("kim", "이영희")) {
        String path = layout.replace("WHO", member).replace("ID", "" + id);
        solutions.add(solution(id, path.replace("TOPIC", id == 1000 ? "graph" : "greedy")));
      }
    }

    assertThat(solutions.stream().map(Members.of(List.of(), solutions)))
        .containsExactly("kim", "이영희", "kim", "이영희", "kim", "이영희");
  }

  @Test
  void patternsReplaceTheGuess() {
    List<Glob> patterns = List.of(Glob.withPlaceholders("*/{member}/", Place.NOWHERE));
    var solutions = List.of(solution(1000, "a/kim/1000.py"), solution(1000, "b/1000.py"));

    assertThat(solutions.stream().map(Members.of(patterns, solutions)))
        .containsExactly("kim", "(unknown)");
  }
}

package dev.gauntlet.gate;

import dev.gauntlet.gate.judge.SolutionResult;
import dev.gauntlet.gate.select.Members;
import dev.gauntlet.gate.select.SolutionLocation;
import dev.gauntlet.io.Glob;
import dev.gauntlet.verdict.Verdict;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * Each member's verdict for each problem. A member who has several solutions to one problem gets AC
 * only if all of them are accepted.
 *
 * @param verdicts by member, and then by problem
 */
public record MemberTable(SortedMap<String, SortedMap<String, Verdict>> verdicts) {
  /** This puts boj9328 before boj14442. */
  private static final Comparator<String> BY_ID =
      Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder());

  /** A solution that is labelled as wrong is nobody's attempt, so it is left out. */
  static MemberTable of(List<SolutionResult> results, List<Glob> patterns) {
    List<SolutionResult> attempts =
        results.stream().filter(one -> one.solution().label().mustBeAccepted()).toList();
    Function<SolutionLocation, String> memberOf =
        Members.of(patterns, attempts.stream().map(SolutionResult::solution).toList());
    SortedMap<String, SortedMap<String, Verdict>> verdicts = new TreeMap<>();
    for (SolutionResult one : attempts) {
      verdicts
          .computeIfAbsent(memberOf.apply(one.solution()), member -> new TreeMap<>(BY_ID))
          .merge(one.solution().problem(), one.verdict(), (a, b) -> a == Verdict.AC ? b : a);
    }
    return new MemberTable(verdicts);
  }

  /** Returns a row of headings, a row of totals, and a row for each problem. */
  public List<List<String>> rows() {
    List<List<String>> rows = new ArrayList<>();
    List<String> headings = new ArrayList<>(List.of("Problem"));
    headings.addAll(verdicts.keySet());
    rows.add(headings);
    rows.add(row("Accepted", MemberTable::total));
    verdicts.values().stream()
        .flatMap(byProblem -> byProblem.keySet().stream())
        .distinct()
        .sorted(BY_ID)
        .forEach(id -> rows.add(row(id, own -> own.containsKey(id) ? "" + own.get(id) : "-")));
    return rows;
  }

  private List<String> row(String heading, Function<Map<String, Verdict>, String> cell) {
    List<String> row = new ArrayList<>(List.of(heading));
    verdicts.values().forEach(byProblem -> row.add(cell.apply(byProblem)));
    return row;
  }

  private static String total(Map<String, Verdict> byProblem) {
    return byProblem.values().stream().filter(Verdict.AC::equals).count() + "/" + byProblem.size();
  }
}

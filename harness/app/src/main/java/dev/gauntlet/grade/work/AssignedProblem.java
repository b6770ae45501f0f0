package dev.gauntlet.grade.work;

import dev.gauntlet.cache.Hash;
import dev.gauntlet.grade.result.ProblemInfo;
import dev.gauntlet.grade.result.ProblemInfo.TestFacts;
import dev.gauntlet.problem.Group;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.suite.Suite;
import dev.gauntlet.suite.TestCase;
import java.util.ArrayList;
import java.util.List;

/**
 * One problem of an assignment, with its tests built and hashed.
 *
 * @param hash covers the checker, the groups and every test, but not the limits
 * @param testKeys for each test, a hash of its input and answer that a new name does not change
 */
public record AssignedProblem(Suite suite, ProblemInfo facts, String hash, List<String> testKeys) {

  public static AssignedProblem of(Suite suite) {
    Problem problem = suite.problem();
    List<TestFacts> tests = new ArrayList<>();
    List<String> keys = new ArrayList<>();
    for (TestCase test : suite.tests()) {
      var facts =
          new TestFacts(test.name(), test.group(), test.input().hash(), test.answer().hash());
      tests.add(facts);
      // A problem's own checker may score the same output differently in each group.
      String setting =
          problem.rules().settingsOf(test.spec()).forChecker()
              + (problem.rules().checking().isPresent() ? test.group() : "");
      keys.add(Hash.ofParts(facts.inputHash(), facts.answerHash(), setting).substring(0, 32));
    }
    var facts =
        new ProblemInfo(
            problem.id(),
            problem.name(),
            problem.limits().timeMs(),
            problem.limits().memoryMb() << 10,
            problem.groups().stream().mapToDouble(Group::score).sum(),
            tests);
    String hash =
        Hash.ofParts(
            problem.id(),
            suite.checker().identity(),
            problem.groups().stream().map(group -> group.name() + " " + group.scoring()).toList(),
            suite.tests().stream().map(TestCase::name).toList(),
            keys);
    return new AssignedProblem(suite, facts, hash, List.copyOf(keys));
  }

  public String id() {
    return facts.id();
  }
}

package dev.gauntlet.suite;

import dev.gauntlet.cache.Content;
import dev.gauntlet.problem.Group;
import dev.gauntlet.problem.TestSpec;

/** A valid input and its answer, with LF line ends and a final one. */
public record TestCase(TestSpec spec, String group, Content input, Content answer) {
  public String name() {
    return spec.name();
  }

  /** See {@link Group#pathInData}. */
  public String pathInData() {
    return Group.pathInData(group, name());
  }
}

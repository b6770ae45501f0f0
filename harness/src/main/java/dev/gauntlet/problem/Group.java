package dev.gauntlet.problem;

import java.util.List;

/** Tests that are scored together. */
public record Group(String name, double score, Scoring scoring, List<TestSpec> tests) {
  public static final String SAMPLE = "sample";

  public Group {
    tests = List.copyOf(tests);
  }

  public enum Scoring {
    ALL_OR_NOTHING,
    PER_TEST
  }
}

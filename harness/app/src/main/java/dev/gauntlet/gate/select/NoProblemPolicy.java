package dev.gauntlet.gate.select;

/** What the gate does with a solution that has no problem. */
public enum NoProblemPolicy {
  /** gauntlet.yaml does not say, so it is skipped with a warning annotation. */
  UNSET,
  SKIP,
  COMPILE,
  FAIL
}

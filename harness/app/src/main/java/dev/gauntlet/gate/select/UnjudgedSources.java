package dev.gauntlet.gate.select;

import static dev.gauntlet.report.FindingKind.NOT_JUDGED;

import dev.gauntlet.report.Finding;
import dev.gauntlet.report.Severity;
import java.util.ArrayList;
import java.util.List;

/** Collects the sources that have no problem, and applies the {@link NoProblemPolicy} to each. */
public final class UnjudgedSources {
  private final NoProblemPolicy policy;
  private final List<UnjudgedSource> toCompile = new ArrayList<>();
  private final List<Finding> findings = new ArrayList<>();

  public UnjudgedSources(NoProblemPolicy policy) {
    this.policy = policy;
  }

  public void add(UnjudgedSource source) {
    if (policy == NoProblemPolicy.COMPILE) {
      toCompile.add(source);
    } else {
      addUncompilable(source);
    }
  }

  void addUncompilable(UnjudgedSource source) {
    Severity severity = policy == NoProblemPolicy.FAIL ? Severity.ERROR : Severity.SKIPPED;
    findings.add(NOT_JUDGED.of(severity, source.place(), source.reason(), source.remedy()));
  }

  /** A shared source is no solution, so it is compiled whatever the policy is. */
  void addShared(String path) {
    toCompile.add(new UnjudgedSource(path, "it is a shared source", ""));
  }

  public List<UnjudgedSource> toCompile() {
    return toCompile;
  }

  public List<Finding> findings() {
    return findings;
  }
}

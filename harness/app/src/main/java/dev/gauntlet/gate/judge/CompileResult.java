package dev.gauntlet.gate.judge;

import dev.gauntlet.gate.select.UnjudgedSource;
import dev.gauntlet.report.Finding;
import java.util.List;

/**
 * The result for a source that was compiled but not judged.
 *
 * @param findings why it failed; empty if it compiles
 */
public record CompileResult(UnjudgedSource source, List<Finding> findings) {
  public CompileResult {
    findings = List.copyOf(findings);
  }

  public boolean ok() {
    return findings.isEmpty();
  }

  public String headline() {
    return "compiles; not judged, because " + source.reason();
  }
}

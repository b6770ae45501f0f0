package dev.gauntlet.verify.report;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.report.Finding;
import dev.gauntlet.report.Json;
import dev.gauntlet.report.ResultJson;
import dev.gauntlet.verdict.TestResult;
import dev.gauntlet.verdict.Verdict;
import dev.gauntlet.verify.Verification;
import dev.gauntlet.verify.check.TimeMargins;
import dev.gauntlet.verify.mutation.MutantResult;
import dev.gauntlet.verify.mutation.MutantStatus;
import dev.gauntlet.verify.solution.JudgedSolution;
import java.util.List;

/** A verification in JSON. Scripts depend on the fields, so none may be renamed. */
public final class VerificationJson {
  private VerificationJson() {}

  public static ObjectNode of(Verification verification) {
    ObjectNode json = Json.object().put("problem", verification.id()).put("ok", verification.ok());
    json.set("findings", Json.array(verification.findings(), VerificationJson::finding));
    json.set("solutions", Json.array(verification.solutions(), VerificationJson::solution));
    json.set("reference", verification.reference().map(VerificationJson::solution).orElse(null));
    json.set("time", verification.time().map(VerificationJson::time).orElse(null));
    return json.set("mutants", verification.mutants().map(VerificationJson::mutants).orElse(null));
  }

  private static ObjectNode finding(Finding finding) {
    String severity = finding.fails() ? "error" : "warning";
    return finding.addTo(Json.object().put("kind", finding.kind().id()).put("severity", severity));
  }

  private static ObjectNode solution(JudgedSolution judged) {
    List<TestResult> failures =
        judged.result().tests().stream().filter(test -> test.verdict() != Verdict.AC).toList();
    return Json.object()
        .put("solution", Place.of(judged.solution().path()).file())
        .put("label", judged.label().name())
        .put("verdict", judged.result().verdict().name())
        .put("ok", judged.ok())
        .set("caughtBy", Json.array(failures, VerificationJson::failure));
  }

  private static ObjectNode failure(TestResult test) {
    return Json.object()
        .put("group", test.group())
        .put("test", test.name())
        .put("verdict", test.verdict().name());
  }

  private static ObjectNode mutants(List<MutantResult> mutants) {
    return Json.object()
        .put("total", mutants.size())
        .put("killed", MutantResult.count(mutants, MutantStatus.Killed.class))
        .put("missed", MutantResult.count(mutants, MutantStatus.Missed.class))
        .put("undecided", MutantResult.count(mutants, MutantStatus.Undecided.class))
        .set("each", Json.array(mutants, VerificationJson::mutant));
  }

  private static ObjectNode mutant(MutantResult mutant) {
    ObjectNode json =
        Json.object()
            .put("status", mutant.status().id())
            .put("file", mutant.place().file())
            .put("line", mutant.place().line())
            .put("source", mutant.source())
            .put("change", mutant.change());
    if (mutant.status() instanceof MutantStatus.Killed killed) {
      json.put("test", killed.test());
    } else if (mutant.status() instanceof MutantStatus.Missed missed) {
      json.setAll(ResultJson.counterexample(missed.counterexample()));
      json.put("saved", missed.savedAs().map(file -> Place.of(file).file()).orElse(null));
    }
    return json;
  }

  private static ObjectNode time(TimeMargins time) {
    ObjectNode json =
        Json.object().put("limitMs", time.limitMs()).put("suggestedMs", time.suggestedMs());
    json.set("slowestAccepted", run(time.slowestAccepted()));
    return json.set(
        "fastestTooSlow", time.fastestTooSlow().map(VerificationJson::run).orElse(null));
  }

  private static ObjectNode run(TimeMargins.TimedRun run) {
    return Json.object()
        .put("solution", Place.of(run.solution().path()).file())
        .put("test", run.test())
        .put("cpuMs", run.cpuMs());
  }
}

package dev.gauntlet.gate.report;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gauntlet.gate.GateResult;
import dev.gauntlet.gate.MemberTable;
import dev.gauntlet.gate.git.Revisions;
import dev.gauntlet.gate.judge.CompileResult;
import dev.gauntlet.gate.judge.ProblemChange;
import dev.gauntlet.gate.judge.SolutionResult;
import dev.gauntlet.gate.select.SolutionLocation;
import dev.gauntlet.report.Finding;
import dev.gauntlet.report.Json;
import dev.gauntlet.report.ResultJson;
import dev.gauntlet.report.Severity;
import dev.gauntlet.verify.report.VerificationJson;
import java.util.Optional;

/** The gate's result in JSON. Scripts depend on the fields, so none may be renamed. */
public final class GateJson {
  private GateJson() {}

  public static ObjectNode of(GateResult result) {
    Revisions revisions = result.revisions();
    ObjectNode json = Json.object().put("ok", !result.worst().fails());
    json.put("base", revisions.base()).put("head", revisions.head());
    json.put("mergeBase", revisions.mergeBase());
    json.set("results", Json.array(result.solutions(), one -> solution(one, result)));
    json.set("problems", Json.array(result.problems(), GateJson::problem));
    json.set("compiled", Json.array(result.compiled(), GateJson::compiled));
    result.members().ifPresent(table -> json.set("members", members(table)));
    return json.set("notes", Json.array(result.findings(), GateJson::finding));
  }

  private static ObjectNode solution(SolutionResult one, GateResult all) {
    SolutionLocation solution = one.solution();
    ObjectNode json = ResultJson.of(solution.problem(), solution.path(), one.result());
    Optional.ofNullable(all.libraries().get(solution.problem()))
        .ifPresent(origin -> json.set("library", ResultJson.library(origin)));
    json.put("ok", one.ok());
    json.set("expected", Json.strings(solution.label().verdicts()));
    json.put("stressCases", one.stressCases());
    return json.set(
        "counterexample", one.counterexample().map(ResultJson::counterexample).orElse(null));
  }

  private static ObjectNode compiled(CompileResult one) {
    ObjectNode json = Json.object().put("solution", one.source().path());
    return json.put("ok", one.ok()).put("reason", one.source().reason());
  }

  private static ObjectNode members(MemberTable table) {
    ObjectNode json = Json.object();
    table
        .verdicts()
        .forEach(
            (member, verdicts) -> {
              ObjectNode row = json.putObject(member);
              verdicts.forEach((problem, verdict) -> row.put(problem, verdict.name()));
            });
    return json;
  }

  private static ObjectNode problem(ProblemChange problem) {
    ObjectNode json = Json.object().put("problem", problem.id());
    json.put("change", Json.name(problem.effect()));
    json.set("differences", Json.strings(problem.differences()));
    return json.set("verification", problem.verification().map(VerificationJson::of).orElse(null));
  }

  private static ObjectNode finding(Finding finding) {
    Severity severity = finding.severity();
    String level = severity == Severity.JUDGE_ERROR ? "fault" : Json.name(severity);
    return finding.addTo(Json.object().put("level", level));
  }
}

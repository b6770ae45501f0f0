package dev.gauntlet.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.doctor.Doctor;
import dev.gauntlet.report.Json;
import dev.gauntlet.report.Terminal;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    description = "Start real boxes, and report which protections are in force here.",
    footer = {"", "Examples:", "  gauntlet doctor", "  gauntlet doctor --json"})
final class DoctorCommand implements Callable<Integer> {
  private final Invocation invocation;

  @Option(names = "--json", description = "Print one JSON document and nothing else.")
  boolean json;

  DoctorCommand(Invocation invocation) {
    this.invocation = invocation;
  }

  @Override
  public Integer call() {
    invocation.terminal().show("Trying the sandbox", 0, 0);
    List<Doctor.Check> checks = Doctor.examine(invocation.environment());
    boolean ok = checks.stream().noneMatch(check -> check.status() == Doctor.Status.FAILED);
    if (json) {
      ObjectNode fields = Json.object().put("ok", ok);
      fields.set("checks", Json.array(checks, DoctorCommand::toJson));
      Json.print(invocation.terminal(), fields);
    } else {
      printText(checks, ok);
    }
    return ok ? ExitCode.OK : ExitCode.JUDGE_ERROR;
  }

  private void printText(List<Doctor.Check> checks, boolean ok) {
    Terminal terminal = invocation.terminal();
    for (Doctor.Check check : checks) {
      String status =
          switch (check.status()) {
            case OK -> terminal.green("ok    ");
            case NOTE -> terminal.yellow("note  ");
            case FAILED -> terminal.red("FAILED");
          };
      terminal.println(
          String.format(
              Locale.ROOT, "%s %-12s %s", status, check.name(), SafeText.lines(check.detail())));
      if (!check.remedy().isEmpty()) {
        terminal.println(" ".repeat(20) + SafeText.lines(check.remedy()));
      }
    }
    terminal.println(
        ok ? "This host can judge untrusted solutions." : "This host cannot judge yet.");
  }

  private static ObjectNode toJson(Doctor.Check check) {
    return Json.object()
        .put("name", check.name())
        .put("status", Json.name(check.status()))
        .put("detail", check.detail())
        .put("remedy", check.remedy());
  }
}

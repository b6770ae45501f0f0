package dev.gauntlet.gate.judge;

import static dev.gauntlet.report.FindingKind.NOT_JUDGED;
import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.gate.select.UnjudgedSource;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.program.Compilation;
import dev.gauntlet.program.Program;
import dev.gauntlet.program.Source;
import dev.gauntlet.report.Finding;
import dev.gauntlet.report.Severity;
import dev.gauntlet.status.JudgeFailureException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Checks that a source compiles. It needs no main function, because a helper has none, and neither
 * has a solution for a judge that calls one function.
 */
public record CompileCheck(ProblemGate.Context context) {
  private static final long MAX_SOURCE_BYTES = Limits.DEFAULT.generous().sourceBytes();
  private static final String JAVA_ENTRY = "GauntletEntry";
  private static final String JAVA_MAIN =
      "class " + JAVA_ENTRY + " { public static void main(String[] args) {} }";
  private static final String C_MAIN = "\n\nint main(void) { return 0; }\n";
  private static final Map<String, String> MAIN_BY_LANGUAGE =
      Map.of("c", C_MAIN, "cpp", C_MAIN, "rust", "\n\nfn main() {}\n");

  public CompileResult check(UnjudgedSource unjudged) {
    List<Finding> findings;
    try {
      findings = compile(unjudged).stream().toList();
    } catch (BadInputException e) {
      findings = NOT_JUDGED.of(Severity.ERROR, e.diagnostics());
    } catch (JudgeFailureException e) {
      findings = List.of(Finding.of(e));
    }
    return new CompileResult(
        unjudged,
        findings.stream().map(one -> one.mapText(context.workspace()::toRepositoryPaths)).toList());
  }

  private Optional<Finding> compile(UnjudgedSource unjudged) {
    Path path = context.workspace().checkout(context.changes().merged()).write(unjudged.path());
    Source own = Source.read(path, MAX_SOURCE_BYTES, context.gauntlet().languages());
    Source source = context.shared().addTo(unjudged.path(), own);
    if (!(context.gauntlet().compile(source) instanceof Compilation.Failure failure)
        || withMain(source, own).map(context.gauntlet()::compile).orElse(null) instanceof Program) {
      return Optional.empty();
    }
    Place place = SolutionGate.placeInRepository(unjudged.path(), path, source, failure.place());
    return Optional.of(NOT_JUDGED.error(place, "it does not compile", failure.message()));
  }

  /** Returns the source with an empty main function, if its language cannot do without one. */
  private Optional<Source> withMain(Source source, Source own) {
    String language =
        own.candidateLanguages(context.gauntlet().languages()).stream()
            .map(one -> one.id())
            .findFirst()
            .orElse("");
    Map<String, byte[]> files = new TreeMap<>(source.files());
    if (language.equals("java")) {
      files.put(JAVA_ENTRY + ".java", JAVA_MAIN.getBytes(US_ASCII));
      return Optional.of(Source.of(files).startingIn(Optional.of(JAVA_ENTRY)));
    }
    String first = own.files().firstKey();
    return Optional.ofNullable(MAIN_BY_LANGUAGE.get(language))
        .map(
            main -> {
              files.computeIfPresent(first, (name, text) -> append(text, main.getBytes(US_ASCII)));
              return source.withFiles(files);
            });
  }

  private static byte[] append(byte[] start, byte[] end) {
    byte[] both = Arrays.copyOf(start, start.length + end.length);
    System.arraycopy(end, 0, both, start.length, end.length);
    return both;
  }
}

package dev.gauntlet.problem;

import dev.gauntlet.cache.Hash;
import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.language.Language;
import dev.gauntlet.language.Languages;
import dev.gauntlet.program.Compilation;
import dev.gauntlet.program.Source;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The rules that a problem sets for solutions.
 *
 * @param allowed the ids of the allowed languages, or empty for all
 * @param included files that are added to every solution, by a language's id or "default"
 * @param encoding the declared encoding of the problem's own source files
 * @param solutionEncoding the declared encoding of all other solutions
 * @param submissions the solutions that come with the problem
 */
public record SolutionRules(
    Languages languages,
    List<String> allowed,
    Map<String, Source> included,
    Constants constants,
    Optional<Charset> encoding,
    Optional<Charset> solutionEncoding,
    List<ExampleSolution> submissions) {
  public SolutionRules {
    allowed = List.copyOf(allowed);
    included = Map.copyOf(included);
    submissions = List.copyOf(submissions);
  }

  /** Reads a solution. Constants are filled in only for the example solutions. */
  public Source read(Path path, long maxBytes) {
    Path full = path.toAbsolutePath().normalize();
    Source source = Source.read(path, maxBytes, languages);
    return submissions.stream()
        .filter(submission -> submission.path().equals(full))
        .findFirst()
        .map(own -> constants.fill(new Source(source.files(), own.language(), own.entry())))
        .map(own -> own.withEncoding(encoding))
        .orElse(source.withEncoding(solutionEncoding));
  }

  SolutionRules withEncodings(Optional<Charset> own, Optional<Charset> ofSolutions) {
    return new SolutionRules(
        languages, allowed, included, constants, own, ofSolutions, submissions);
  }

  /** Returns the language of an example solution, or empty if it has no source in a known one. */
  public Optional<Language> languageOf(ExampleSolution submission) {
    try {
      return read(submission.path(), Integer.MAX_VALUE).candidateLanguages(languages).stream()
          .findFirst();
    } catch (BadInputException noSource) {
      return Optional.empty();
    }
  }

  /** Returns a hash of every rule here that can change a verdict. */
  public String identity() {
    Map<String, String> files = new TreeMap<>();
    included.forEach((language, source) -> files.put(language, source.hash()));
    return Hash.ofParts(languages.all(), allowed, files);
  }

  Optional<Compilation> refusal(Source solution) {
    return languageOf(solution)
        .filter(language -> !allowed.isEmpty() && !allows(language))
        .map(
            language ->
                new Compilation.Failure(
                    "error: this problem cannot be solved in "
                        + language.name()
                        + ", only in "
                        + String.join(", ", allowed),
                    Place.NOWHERE));
  }

  /** Adds the included files to a solution. They replace its files of the same name. */
  public Source complete(Source solution) {
    Optional<String> language = languageOf(solution).map(Language::id);
    Source more =
        languageOf(solution)
            .map(
                one ->
                    included.getOrDefault(
                        one.id(),
                        included.getOrDefault(one.idInProblems(), included.get("default"))))
            .orElse(null);
    if (more == null) {
      return solution.candidateLanguages(languages).size() > 1
          ? solution.withLanguage(language)
          : solution;
    }
    return solution.withLanguage(language).withIncluded(more);
  }

  /** If a solution has files in several languages, those that are not allowed are ignored. */
  private Optional<Language> languageOf(Source solution) {
    List<Language> candidates = solution.candidateLanguages(languages);
    if (candidates.size() > 1) {
      candidates = candidates.stream().filter(this::allows).toList();
    }
    return candidates.size() == 1 ? Optional.of(candidates.get(0)) : Optional.empty();
  }

  public SolutionRules withSubmissions(List<ExampleSolution> others) {
    return new SolutionRules(
        languages, allowed, included, constants, encoding, solutionEncoding, others);
  }

  private boolean allows(Language language) {
    return allowed.contains(language.id()) || allowed.contains(language.idInProblems());
  }
}

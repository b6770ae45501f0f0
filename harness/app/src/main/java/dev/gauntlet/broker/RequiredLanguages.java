package dev.gauntlet.broker;

import dev.gauntlet.Gauntlet;
import dev.gauntlet.grade.work.Job;
import dev.gauntlet.language.Language;
import dev.gauntlet.language.Languages;
import dev.gauntlet.problem.CheckerConfig;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.program.Source;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The languages that a job needs on its worker. Each set has a queue of its own, which only workers
 * that have all of them read.
 *
 * @param key differs wherever a definition or the JDK's release does, since a verdict could too
 */
record RequiredLanguages(String key, String description) {
  /** A solution's, an interactor's and a checker's. */
  static final int MAX_LANGUAGES = 3;

  /** A source in no language, or in several, fails to compile anywhere, so Java's queue serves. */
  static RequiredLanguages of(Job job, Problem problem, Gauntlet gauntlet) {
    List<Language> own = Source.of(job.source()).candidateLanguages(gauntlet.languages());
    List<Language> all = new ArrayList<>(own.size() == 1 ? own : List.of(java(gauntlet)));
    all.addAll(ofDeciders(problem));
    return of(all, gauntlet);
  }

  /** Checkers and the interactor are the only programs of a problem that a worker runs. */
  static List<Language> ofDeciders(Problem problem) {
    Languages known = problem.rules().solutions().languages();
    return problem.rules().checking().map(CheckerConfig::all).orElse(List.of()).stream()
        .flatMap(decider -> decider.program().source().candidateLanguages(known).stream())
        .distinct()
        .toList();
  }

  /** Every set that a worker with these languages can serve. */
  static List<RequiredLanguages> metBy(List<Language> languages, Gauntlet gauntlet) {
    List<List<Language>> sets = new ArrayList<>(List.of(List.of()));
    for (Language next : languages) {
      for (List<Language> set : List.copyOf(sets)) {
        if (set.size() < MAX_LANGUAGES) {
          sets.add(Stream.concat(set.stream(), Stream.of(next)).toList());
        }
      }
    }
    return sets.stream().skip(1).map(set -> of(set, gauntlet)).toList();
  }

  private static Language java(Gauntlet gauntlet) {
    return gauntlet.languages().all().stream().filter(Language::isJava).findFirst().orElseThrow();
  }

  static RequiredLanguages of(Collection<Language> languages, Gauntlet gauntlet) {
    List<RequiredLanguages> each =
        languages.stream()
            .map(language -> of(language, gauntlet.jdk().release()))
            .distinct()
            .sorted(Comparator.comparing(RequiredLanguages::key))
            .toList();
    return new RequiredLanguages(
        each.stream().map(RequiredLanguages::key).collect(Collectors.joining("+")),
        each.stream().map(RequiredLanguages::description).collect(Collectors.joining(", ")));
  }

  private static RequiredLanguages of(Language language, int release) {
    String definition = language.definition();
    String id = language.id().substring(0, Math.min(40, language.id().length()));
    return new RequiredLanguages(
        id + (language.isJava() ? release : "") + "-" + definition.substring(0, 8),
        language.name() + (language.isJava() ? " " + release : ""));
  }
}

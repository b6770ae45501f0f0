package dev.gauntlet.broker.protocol;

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
 * The languages that a worker must have to judge a job. Each set has its own queue, which only
 * workers with all of those languages read.
 *
 * @param key includes each language's definition and the JDK's release, which can change a verdict
 */
public record RequiredLanguages(String key, String description) {
  /** One each for the solution, the interactor and the checker. */
  public static final int MAX_LANGUAGES = 3;

  /** A source in no language, or in several, gets the same CE on any worker. It counts as Java. */
  public static RequiredLanguages of(Job job, Problem problem, Gauntlet gauntlet) {
    List<Language> own = Source.of(job.source()).candidateLanguages(gauntlet.languages());
    List<Language> all = new ArrayList<>(own.size() == 1 ? own : List.of(java(gauntlet)));
    all.addAll(ofCheckers(problem));
    return of(all, gauntlet);
  }

  /** Checkers and the interactor are the only programs of a problem that a worker runs. */
  public static List<Language> ofCheckers(Problem problem) {
    Languages known = problem.rules().solutions().languages();
    return problem.rules().checking().map(CheckerConfig::all).orElse(List.of()).stream()
        .flatMap(checker -> checker.program().source().candidateLanguages(known).stream())
        .distinct()
        .toList();
  }

  /** Every set of languages whose jobs a worker with these languages can take. */
  public static List<RequiredLanguages> subsetsOf(List<Language> languages, Gauntlet gauntlet) {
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

  public static RequiredLanguages of(Collection<Language> languages, Gauntlet gauntlet) {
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

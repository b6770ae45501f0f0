package dev.gauntlet.gate.setup;

import dev.gauntlet.gate.git.GitFile;
import dev.gauntlet.gate.git.GitTree;
import dev.gauntlet.gate.select.GateSettings;
import dev.gauntlet.gate.select.SolutionLocation;
import dev.gauntlet.gate.select.SolutionLocator;
import dev.gauntlet.language.Languages;
import dev.gauntlet.problem.naming.ProblemRecognizer;
import dev.gauntlet.problem.naming.Recognition;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What the paths in a repository say about its solutions.
 *
 * @param problems the problem of each source file that names one
 * @param unnamed how many other source files there are, apart from the shared ones
 * @param mappings entries for gauntlet.yaml that might name more, with how many files each is for
 * @param shared the folders that seem to hold code for solutions to use
 */
record RepositorySurvey(
    List<String> problems,
    int unnamed,
    SortedMap<String, Integer> mappings,
    SortedSet<String> shared) {
  private static final Pattern SHARED_FOLDER =
      Pattern.compile("(?i)((?:[^/*{}]+/)*?(?:libs?|common|shared|utils?|include)/).*");

  static RepositorySurvey of(GitTree tree, Languages languages, Predicate<String> isKnown) {
    Set<String> packages = tree.problemIds();
    SolutionLocator locator =
        new SolutionLocator(GateSettings.DEFAULT, languages, isKnown, packages);
    List<String> problems = new ArrayList<>();
    SortedMap<String, Integer> mappings = new TreeMap<>();
    SortedSet<String> shared = new TreeSet<>();
    int unnamed = 0;
    for (GitFile file : tree.files()) {
      if ((!locator.isProgram(file) && !languages.isSourceFile(file.name()))
          || packages.stream().anyMatch(id -> file.isWithin("problems/" + id))) {
        continue;
      }
      Optional<SolutionLocation> solution = locator.locate(file);
      Matcher folder = SHARED_FOLDER.matcher(file.path());
      if (solution.isPresent()) {
        problems.add(solution.get().problem());
      } else if (folder.matches() && languages.isSourceFile(file.name())) {
        shared.add(folder.group(1));
      } else if (ProblemRecognizer.recognize(file.path()) instanceof Recognition.Unnamed why) {
        unnamed++;
        why.mapping().ifPresent(entry -> mappings.merge(entry, 1, Integer::sum));
      }
    }
    return new RepositorySurvey(problems, unnamed, mappings, shared);
  }

  List<Map.Entry<String, Integer>> commonestMappings(int max) {
    return mappings.entrySet().stream()
        .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
        .limit(max)
        .toList();
  }
}

package dev.gauntlet.gate;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.diagnostic.Suggestions;
import dev.gauntlet.report.ShellCommand;
import java.util.List;
import java.util.Optional;

/**
 * The three commits of a pull request, by their ids.
 *
 * @param baseName the base as the user named it
 */
public record Revisions(String baseName, String base, String head, String mergeBase) {
  private static final String DEEPEN =
      "git fetch --unshallow\n"
          + "In GitHub Actions give actions/checkout 'fetch-depth: 0'; in GitLab set GIT_DEPTH: 0.";

  static Revisions find(Git git, String baseName, String headName) {
    Git.Answer asked = git.ask("rev-parse", "--is-shallow-repository");
    if (!asked.ok()) {
      throw new BadInputException(
          Place.NOWHERE,
          "git cannot use this folder: " + asked.complaint(),
          "Run gate in a clone of the repository that holds the solutions.");
    }
    boolean shallow = asked.line().orElseThrow().equals("true");
    String base = commit(git, baseName, shallow);
    String head = commit(git, headName, shallow);
    Optional<String> mergeBase = git.ask("merge-base", base, head).line();
    if (mergeBase.isPresent()) {
      return new Revisions(baseName, base, head, mergeBase.get());
    }
    String both = "'" + baseName + "' and '" + headName + "'";
    throw shallow
        ? new BadInputException(
            Place.NOWHERE,
            "this clone is too shallow to show where " + both + " part",
            "Run: " + DEEPEN)
        : new BadInputException(
            Place.NOWHERE,
            both + " share no history",
            "Give --base the branch that the change is to be merged into.");
  }

  private static String commit(Git git, String name, boolean shallow) {
    Git.Answer answer =
        git.ask(
            "-c",
            "core.warnAmbiguousRefs",
            "rev-parse",
            "--verify",
            "--end-of-options",
            name + "^{commit}");
    // Git would take a tag before the branch of the same name, and a tag can point anywhere.
    if (answer.ok() && !answer.complaint().isEmpty()) {
      List<String> meanings =
          refs(git, "%(refname)").stream()
              .filter(ref -> ref.replaceFirst("^refs/[^/]+/", "").equals(name))
              .toList();
      if (meanings.size() > 1) {
        throw new BadInputException(
            Place.NOWHERE,
            "'" + name + "' names more than one ref",
            "Write it in full: " + String.join(" or ", meanings));
      }
    }
    return answer
        .line()
        .orElseThrow(
            () ->
                new BadInputException(
                    Place.NOWHERE,
                    "this clone has no commit '" + name + "'",
                    howToGet(git, name.replaceFirst("^refs/(remotes|heads)/", ""), shallow)));
  }

  private static String howToGet(Git git, String name, boolean shallow) {
    if (name.isBlank()) {
      return "The name is empty. If it comes from a variable, this may be no pull request's run.";
    }
    if (name.matches("HEAD([~^].*)?")) {
      return shallow ? "Run: " + DEEPEN : "The history does not go back that far.";
    }
    List<String> known = refs(git, "%(refname:short)");
    List<String> remotes = git.ask("remote").line().orElse("").lines().toList();
    for (String remote : remotes) {
      if (known.contains(remote + "/" + name)) {
        return "Did you mean '" + remote + "/" + name + "'?";
      }
    }
    if (remotes.isEmpty()) {
      return Suggestions.among(name, known);
    }
    String remote =
        remotes.stream()
            .filter(one -> name.startsWith(one + "/"))
            .findFirst()
            .orElse(remotes.contains("origin") ? "origin" : remotes.get(0));
    String branch = name.startsWith(remote + "/") ? name.substring(remote.length() + 1) : name;
    String target = (branch.equals(name) ? "refs/heads/" : "refs/remotes/") + name;
    String what = name.matches("[0-9a-f]{40,64}") ? name : branch + ":" + target;
    return Suggestions.nearest(name, known).map(near -> "Did you mean '" + near + "'? ").orElse("")
        + "To fetch it, run: git fetch "
        + (shallow ? "--unshallow " : "")
        + ShellCommand.command(List.of(remote, what))
        + "\nIn GitHub Actions give actions/checkout 'fetch-depth: 0'.";
  }

  private static List<String> refs(Git git, String format) {
    return git.ask("for-each-ref", "--format=" + format).line().orElse("").lines().toList();
  }
}

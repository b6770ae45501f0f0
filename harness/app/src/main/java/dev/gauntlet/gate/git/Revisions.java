package dev.gauntlet.gate.git;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.diagnostic.Suggestions;
import dev.gauntlet.report.ShellCommand;
import java.util.List;
import java.util.Optional;

/**
 * The ids of the three commits that define a pull request.
 *
 * @param baseName the base as the user named it
 */
public record Revisions(String baseName, String base, String head, String mergeBase) {
  private static final String UNSHALLOW_ADVICE =
      "git fetch --unshallow\n"
          + "In GitHub Actions give actions/checkout 'fetch-depth: 0'; in GitLab set GIT_DEPTH: 0.";

  public static Revisions find(Git git, String baseName, String headName) {
    Git.Reply reply = git.run("rev-parse", "--is-shallow-repository");
    if (!reply.ok()) {
      throw badRef(
          "git cannot use this folder: " + reply.error(),
          "Run gate in a clone of the repository that holds the solutions.");
    }
    boolean shallow = reply.text().orElseThrow().equals("true");
    String base = commit(git, baseName, shallow);
    String head = commit(git, headName, shallow);
    Optional<String> mergeBase = git.run("merge-base", base, head).text();
    if (mergeBase.isPresent()) {
      return new Revisions(baseName, base, head, mergeBase.get());
    }
    String both = "'" + baseName + "' and '" + headName + "'";
    throw shallow
        ? badRef(
            "this clone is too shallow to find the merge base of " + both,
            "Run: " + UNSHALLOW_ADVICE)
        : badRef(
            both + " share no history",
            "Give --base the branch that the change is to be merged into.");
  }

  private static String commit(Git git, String name, boolean shallow) {
    String rev = name + "^{commit}";
    Git.Reply reply =
        git.run("-c", "core.warnAmbiguousRefs", "rev-parse", "--verify", "--end-of-options", rev);
    // Git prefers a tag to a branch of the same name, and a tag can point anywhere.
    if (reply.ok() && !reply.error().isEmpty()) {
      List<String> meanings =
          refs(git, "%(refname)").stream()
              .filter(ref -> ref.replaceFirst("^refs/[^/]+/", "").equals(name))
              .toList();
      if (meanings.size() > 1) {
        throw badRef(
            "'" + name + "' names more than one ref",
            "Write it in full: " + String.join(" or ", meanings));
      }
    }
    if (!reply.ok()) {
      String shortName = name.replaceFirst("^refs/(remotes|heads)/", "");
      throw badRef(
          "this clone has no commit '" + name + "'", remedyForMissing(git, shortName, shallow));
    }
    return reply.text().orElseThrow();
  }

  private static String remedyForMissing(Git git, String name, boolean shallow) {
    if (name.isBlank()) {
      return "The name is empty. If it comes from a CI variable, this run may not be for a pull request.";
    }
    if (name.matches("HEAD([~^].*)?")) {
      return shallow ? "Run: " + UNSHALLOW_ADVICE : "The history does not go back that far.";
    }
    List<String> known = refs(git, "%(refname:short)");
    List<String> remotes = git.run("remote").text().orElse("").lines().toList();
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
        + ShellCommand.of(remote, what)
        + "\nIn GitHub Actions give actions/checkout 'fetch-depth: 0'.";
  }

  private static BadInputException badRef(String message, String remedy) {
    return new BadInputException(Place.NOWHERE, message, remedy);
  }

  private static List<String> refs(Git git, String format) {
    return git.run("for-each-ref", "--format=" + format).text().orElse("").lines().toList();
  }
}

package dev.gauntlet.problem.library;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.cache.TempFolder;
import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.io.SearchPath;
import dev.gauntlet.problem.zip.SizeBudget;
import dev.gauntlet.status.JudgeFailureException;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Fetches one commit into a new, empty repository, and writes out its files exactly as they were
 * committed. Nothing that the source names is run: its configuration and hooks are never copied,
 * its attributes are overridden, and its submodules are left empty.
 */
final class GitDownload {
  private static final String NO_CONVERSIONS =
      "* -filter -text -eol -ident -working-tree-encoding\n";
  private static final String INSTALL_GIT = "Install git, and put it on the PATH.";
  private static final int MAX_MESSAGE_LENGTH = 600;

  private final LibrarySource source;
  private final TempFolder temp;
  private final Map<String, String> environment;

  GitDownload(LibrarySource source, TempFolder temp, Map<String, String> userEnvironment) {
    this.source = source;
    this.temp = temp;
    this.environment = new HashMap<>(userEnvironment);
    // Inside a git hook, these name the user's own repository.
    environment
        .keySet()
        .removeIf(
            name -> name.matches("GIT_(\\w*(DIR|DIRECTORY|DIRECTORIES)|WORK_TREE|\\w+_FILE)"));
    environment.put("GIT_DIR", temp.path().resolve("git").toString());
    // The other protocols run commands, and so may a lazy fetch in a local source.
    environment.put("GIT_ALLOW_PROTOCOL", "https:http:ssh:git:file");
    environment.put("GIT_NO_LAZY_FETCH", "1");
    environment.put("GIT_TERMINAL_PROMPT", "0");
  }

  /** Fetches a branch, a tag, a whole commit hash or HEAD, and returns the commit's hash. */
  String fetch(String revision) {
    if (!revision.matches("\\w[\\w./-]*")) {
      throw new BadInputException(
          Place.NOWHERE, "'" + revision + "' is not a commit, a branch or a tag", "");
    }
    require("init", "--quiet", "--bare", "--template=");
    temp.write("git/info/attributes", out -> out.write(NO_CONVERSIONS.getBytes(UTF_8)));
    String url = source.location();
    String fetched = "FETCH_HEAD";
    if (!run("fetch", "--quiet", "--no-tags", "--depth=1", "--", url, revision)) {
      if (!revision.matches("\\p{XDigit}{7,}")) {
        throw failure();
      }
      // No server takes a short hash, and some give out only the commits that have a name.
      require("fetch", "--quiet", "--", url, "+refs/heads/*:refs/heads/*");
      fetched = revision;
    }
    if (!run("rev-parse", "--quiet", "--verify", fetched + "^{commit}")) {
      throw new BadInputException(
          Place.NOWHERE, source.shown() + " has no commit " + revision, "Check the hash.");
    }
    return text("out").strip();
  }

  /** Writes the files of a commit that was fetched. */
  void checkOut(String commit, Path folder) {
    requireWithinLimits(commit);
    require("--work-tree=" + folder, "read-tree", "--reset", "-u", commit);
  }

  /** A small commit can name one tree many times over, so this stops as soon as it is too large. */
  private void requireWithinLimits(String commit) {
    Process git = start(builder("ls-tree", "-r", "-t", "-l", commit));
    SizeBudget budget = source.newSizeBudget();
    try (BufferedReader lines = git.inputReader(UTF_8)) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        String size = line.split("\\s+", 5)[3];
        budget.addFile();
        budget.addBytes(size.matches("\\d{1,18}") ? Long.parseLong(size) : 0);
      }
    } catch (IOException e) {
      throw new JudgeFailureException("cannot read from git", e, "");
    } finally {
      git.destroy();
    }
  }

  private void require(String... arguments) {
    if (!run(arguments)) {
      throw failure();
    }
  }

  private boolean run(String... arguments) {
    ProcessBuilder builder = builder(arguments).redirectOutput(temp.path().resolve("out").toFile());
    return start(builder).onExit().join().exitValue() == 0;
  }

  private ProcessBuilder builder(String... arguments) {
    List<String> command = new ArrayList<>(List.of(git().toString()));
    for (String setting :
        List.of(
            "core.hooksPath=/dev/null",
            "core.fsmonitor=false",
            "core.symlinks=true",
            "submodule.recurse=false",
            "fetch.recurseSubmodules=false",
            "maintenance.auto=false",
            "gc.auto=0")) {
      command.addAll(List.of("-c", setting));
    }
    command.addAll(List.of(arguments));
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(temp.path().toFile())
            .redirectInput(new File("/dev/null"))
            .redirectError(temp.path().resolve("errors").toFile());
    builder.environment().clear();
    builder.environment().putAll(environment);
    return builder;
  }

  private static Path git() {
    return SearchPath.find("git", System.getenv()).stream()
        .findFirst()
        .orElseThrow(() -> new JudgeFailureException("cannot start git", INSTALL_GIT));
  }

  private static Process start(ProcessBuilder builder) {
    try {
      return builder.start();
    } catch (IOException e) {
      throw new JudgeFailureException("cannot start git", e, INSTALL_GIT);
    }
  }

  private BadInputException failure() {
    String said = text("errors").replace(source.location(), source.shown()).strip();
    return new BadInputException(
        Place.NOWHERE,
        "cannot fetch " + source.shown(),
        SafeText.lines(SafeText.clip(said, MAX_MESSAGE_LENGTH))
            + "\nCheck the URL and the network.");
  }

  private String text(String file) {
    return new String(temp.read(file, 1 << 16).orElse(new byte[0]), UTF_8);
  }
}

package dev.gauntlet.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.gauntlet.Gauntlet;
import dev.gauntlet.cli.Cli;
import dev.gauntlet.cli.Invocation;
import dev.gauntlet.cli.Main;
import dev.gauntlet.report.Terminal;
import dev.gauntlet.run.Engine;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Drives the whole command line from a folder, with the real sandbox and a cache that tests share.
 */
public record GauntletCli(Path folder, Map<String, String> environment) {
  public static final Path HOME = ProjectFolders.ROOT;
  public static final Path CACHE = ProjectFolders.CACHE;

  private static final Map<String, String> TOOL_BY_EXTENSION =
      Map.of("c", "gcc", "cc", "g++", "cpp", "g++", "CPP", "g++", "py", "python3");

  /** What a finished command returned and printed. */
  public record Outcome(int exitCode, String out, String err) {
    public JsonNode json() {
      try {
        return new ObjectMapper().readTree(out);
      } catch (IOException e) {
        throw new AssertionError("not JSON: " + this, e);
      }
    }
  }

  public static GauntletCli in(Path folder) {
    return new GauntletCli(folder, TestEngines.ENVIRONMENT);
  }

  public GauntletCli with(String variable, String value) {
    Map<String, String> more = new HashMap<>(environment);
    more.put(variable, value);
    return new GauntletCli(folder, more);
  }

  /** Skips the test unless this sandbox backend works here. */
  public GauntletCli withSandbox(String backend) {
    TestSandboxes.require(backend);
    return with("GAUNTLET_SANDBOX", backend);
  }

  public Outcome run(String... args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Terminal terminal =
        new Terminal(
            new PrintStream(out, true, UTF_8),
            new PrintStream(err, true, UTF_8),
            false,
            false,
            environment);
    int exitCode = Cli.run(new Invocation(terminal, environment, folder), args);
    return new Outcome(exitCode, out.toString(UTF_8), err.toString(UTF_8));
  }

  /**
   * Starts Gauntlet in a JVM of its own, which prints to the files "out" and "err" in the folder.
   */
  public Process start(List<String> jvmFlags, String... args) throws IOException {
    return startUnder(List.of(), jvmFlags, args);
  }

  /** Starts Gauntlet through a wrapper: a command that runs the rest of its command line. */
  public Process startUnder(List<String> wrapper, List<String> jvmFlags, String... args)
      throws IOException {
    List<String> command = new ArrayList<>(wrapper);
    // A shell ignores SIGINT for its background jobs, and their children inherit that.
    command.addAll(List.of("env", "--default-signal=INT"));
    command.addAll(List.of(Processes.JAVA, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
    command.add("-D" + CompilerArchive.PROPERTY + "=" + CompilerArchive.FILE);
    command.addAll(jvmFlags);
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
    command.addAll(List.of(args));
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectOutput(folder.resolve("out").toFile())
            .redirectError(folder.resolve("err").toFile());
    builder.environment().putAll(environment);
    return builder.start();
  }

  /** Waits for a process from {@link #start}. */
  public Outcome waitFor(Process process) throws IOException, InterruptedException {
    return new Outcome(
        process.waitFor(),
        Files.readString(folder.resolve("out")),
        Files.readString(folder.resolve("err")));
  }

  public Gauntlet open() {
    return Gauntlet.open(folder, environment);
  }

  public Engine engine() {
    return Engine.open(environment, Integer.MAX_VALUE);
  }

  public Path write(String name, String text) {
    return write(name, text.getBytes(UTF_8));
  }

  /** Writing a C, C++ or Python source skips the test unless that language is installed. */
  public Path write(String name, byte[] bytes) {
    String tool = TOOL_BY_EXTENSION.get(name.substring(name.lastIndexOf('.') + 1));
    if (tool != null) {
      Prerequisites.requireTools(tool);
    }
    try {
      Path file = folder.resolve(name);
      Files.createDirectories(file.getParent());
      return Files.write(file, bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Writes the problem {@code sum}: add two numbers, with three stored tests. */
  public GauntletCli withSumProblem() {
    write("problems/sum/problem.yaml", "name: Sum\n");
    write("problems/sum/data/sample/1.in", "1 2\n");
    write("problems/sum/data/sample/1.ans", "3\n");
    write("problems/sum/data/secret/a.in", "20 22\n");
    write("problems/sum/data/secret/a.ans", "42\n");
    write("problems/sum/data/secret/b.in", "7 0\n");
    write("problems/sum/data/secret/b.ans", "7\n");
    return this;
  }

  /**
   * Returns a solution to {@code sum} that reads {@code a} and {@code b}, then runs the statements.
   */
  public static String solution(String statements) {
    return "import java.io.*; import java.nio.file.*; import java.util.*;\n"
        + "public class Main { public static void main(String[] args) throws Exception {\n"
        + "StreamTokenizer in = new StreamTokenizer(new InputStreamReader(System.in));"
        + " in.nextToken(); int a = (int) in.nval; in.nextToken(); int b = (int) in.nval;\n"
        + statements
        + "\n}}\n";
  }
}

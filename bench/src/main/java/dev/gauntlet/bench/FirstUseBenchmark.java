package dev.gauntlet.bench;

import static dev.gauntlet.bench.Figures.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Measures judging with an empty cache, against making the same tests in one plain JVM. */
final class FirstUseBenchmark {
  private static final Map<String, String> REFERENCES =
      new TreeMap<>(Map.of("boj9328", "Keys", "boj14442", "Walls", "boj30894", "Haunted"));

  /**
   * The plain JVM's program. Its arguments are the problem's folder, the toolkit, the reference,
   * whether to compile, and then the generator calls.
   */
  private static final String PLAIN =
      """
      import java.io.*;
      import java.net.*;
      import java.nio.file.*;
      import java.util.*;

      class Plain {
        public static void main(String[] args) throws Exception {
          if (args[3].equals("compile")) {
            List<String> javac = new ArrayList<>(List.of("-proc:none", "-d", "made", "-cp", args[1]));
            javac.add(args[0] + "/reference/" + args[2] + ".java");
            for (File file : new File(args[0], "generators").listFiles()) javac.add(file.getPath());
            com.sun.tools.javac.Main.compile(javac.toArray(new String[0]));
          }
          ClassLoader made = new URLClassLoader(
              new URL[] {new File("made").toURI().toURL(), new File(args[1]).toURI().toURL()});
          for (int i = 4; i < args.length; i++) {
            String[] call = args[i].split(" ");
            byte[] input = run(made, call[0], Arrays.copyOfRange(call, 1, call.length), new byte[0]);
            Files.write(Path.of(i + ".in"), input);
            Files.write(Path.of(i + ".ans"), run(made, args[2], new String[0], input));
          }
        }

        static byte[] run(ClassLoader made, String name, String[] args, byte[] in) throws Exception {
          ByteArrayOutputStream out = new ByteArrayOutputStream();
          System.setIn(new ByteArrayInputStream(in));
          System.setOut(new PrintStream(out));
          var main = made.loadClass(name).getMethod("main", String[].class);
          main.setAccessible(true);
          main.invoke(null, (Object) args);
          return out.toByteArray();
        }
      }
      """;

  private FirstUseBenchmark() {}

  static void run(BenchmarkFolder folder) {
    folder.write("Plain.java", PLAIN);
    folder.shell("$JAVAC Plain.java");
    REFERENCES.forEach((id, reference) -> measure(folder, id, reference));
  }

  private static void measure(BenchmarkFolder folder, String id, String reference) {
    String problem = folder.home.resolve("problems/" + id).toString();
    String toolkit = folder.home.resolve("generators/target/generators.jar").toString();
    List<String> calls =
        folder
            .gauntlet("show " + id)
            .lines()
            .filter(line -> line.contains(" seed="))
            .map(line -> line.split("  ")[1])
            .toList();
    List<List<String>> plain = new ArrayList<>();
    for (String compile : List.of("compile", "compiled")) {
      List<String> command =
          new ArrayList<>(
              List.of(BenchmarkFolder.JAVA, "Plain", problem, toolkit, reference, compile));
      command.addAll(calls);
      plain.add(command);
    }
    // This solution fails at once, so nearly all of the time goes into making the tests.
    folder.write("Nothing.java", "class Nothing { public static void main(String[] args) {} }");
    Runnable judge =
        () -> BenchmarkFolder.output(folder.startGauntlet("judge " + id + " Nothing.java"), 1);
    double[] time =
        Figures.medians(
            3,
            () -> folder.remove("cache"),
            judge,
            () -> BenchmarkFolder.output(folder.start(plain.get(0)), 0),
            () -> BenchmarkFolder.output(folder.start(plain.get(1)), 0));
    report(
        "%s: %.2f s; %.1f times one JVM that compiles, generates and solves (%.2f s), %.1f times one given the classes (%.2f s)",
        id, time[1], time[1] / time[2], time[2], time[1] / time[3], time[3]);
  }
}

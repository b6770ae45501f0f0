package dev.gauntlet.bench;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Runs benchmarks by name. Every ratio has both of its sides measured in the same run. */
public final class Main {
  private static final List<String> USUAL =
      List.of("start", "cold", "judge", "first-use", "stress", "grade");

  private Main() {}

  private static Map<String, Consumer<Bench>> all() {
    Map<String, Consumer<Bench>> all = new LinkedHashMap<>();
    all.put("start", Judging::start);
    all.put("cold", Judging::cold);
    all.put("judge", Judging::newSolution);
    all.put("first-use", FirstUse::run);
    all.put("stress", Stressing::rate);
    all.put("grade", Grading::againstTheLoop);
    all.put("scale", Grading::scale);
    all.put("broker", Brokering::run);
    all.put("memory", Judging::hugeInput);
    all.put("flat", Stressing::millionCases);
    all.put("worst", Stressing::worst);
    all.put("flags", Flags::run);
    all.put("steady", Steadiness::run);
    return all;
  }

  public static void main(String[] args) {
    Map<String, Consumer<Bench>> all = all();
    List<String> names = args.length == 1 ? USUAL : List.of(args).subList(1, args.length);
    if (!all.keySet().containsAll(names)) {
      System.err.println("usage: bench/run [" + String.join("|", all.keySet()) + "]...");
      System.err.println("With no name: " + String.join(" ", USUAL));
      System.exit(2);
    }
    System.out.println(Bench.CORES + " cores, Java " + Runtime.version());
    for (String name : names) {
      System.out.println("\n" + name);
      try (Bench bench = new Bench(Path.of(args[0]))) {
        all.getOrDefault(name, none -> {}).accept(bench);
      }
    }
  }
}

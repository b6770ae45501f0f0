package dev.gauntlet.cli;

/** Only exits; {@link Cli} does the work, so that tests can drive all of it. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    System.exit(Cli.run(Invocation.ofThisProcess(), args));
  }
}

package dev.gauntlet.cli;

/** Only exits; {@link Cli} does the work, so that tests can drive all of it. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    Preloader.begin(args);
    // No option is a date, and looking for those types' converters is slow.
    System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
    System.exit(Cli.run(Invocation.ofThisProcess(), args));
  }
}

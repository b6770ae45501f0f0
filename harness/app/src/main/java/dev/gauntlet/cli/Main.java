package dev.gauntlet.cli;

/** The entry point. {@link Cli} does all the work, so that tests can run it without exiting. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    Preloader.begin(args);
    // No option is a date, and looking for those types' converters is slow.
    System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
    System.exit(Cli.run(Invocation.ofThisProcess(), args));
  }
}

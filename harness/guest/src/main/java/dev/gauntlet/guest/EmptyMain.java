package dev.gauntlet.guest;

/** Does nothing, so that running it measures what a JVM costs by itself. */
public final class EmptyMain {
  private EmptyMain() {}

  public static void main(String[] args) {}
}

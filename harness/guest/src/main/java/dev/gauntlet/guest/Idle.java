package dev.gauntlet.guest;

/** Does nothing, so that running it measures what a JVM costs by itself. */
public final class Idle {
  private Idle() {}

  public static void main(String[] args) {}
}

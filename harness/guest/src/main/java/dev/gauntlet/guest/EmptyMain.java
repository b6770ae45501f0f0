package dev.gauntlet.guest;

/** An empty program. Running it measures the time and memory that a JVM needs to start. */
public final class EmptyMain {
  private EmptyMain() {}

  public static void main(String[] args) {}
}

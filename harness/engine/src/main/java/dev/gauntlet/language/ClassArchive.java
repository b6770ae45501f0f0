package dev.gauntlet.language;

import dev.gauntlet.sandbox.Box;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * An archive of JDK classes, from which a JVM in a box starts sooner. The {@code gauntlet} script
 * makes them, and names each in a system property. Without the script there are none.
 */
public enum ClassArchive {
  COMPILER("gauntlet.compilerArchive"),

  /** The classes that solutions use most. Only shared JVMs get it. */
  PROGRAMS("gauntlet.programArchive");

  /** A random address costs time, and hides nothing from code that already runs in that JVM. */
  private static final List<String> AT_FIXED_ADDRESS =
      List.of("-XX:+UnlockDiagnosticVMOptions", "-XX:ArchiveRelocationMode=0");

  private final String property;

  ClassArchive(String property) {
    this.property = property;
  }

  public boolean exists() {
    return file().isPresent();
  }

  /** Returns a JVM's box that uses this archive, if it exists. */
  public Box usedIn(Box jvm) {
    return file()
        .map(
            file -> {
              List<String> command = new ArrayList<>(jvm.command());
              command.addAll(1, AT_FIXED_ADDRESS);
              command.add(1, "-XX:SharedArchiveFile=" + file);
              return jvm.withCommand(command).reading(List.of(file));
            })
        .orElse(jvm);
  }

  private Optional<Path> file() {
    return Optional.ofNullable(System.getProperty(property))
        .map(Path::of)
        .filter(Files::isReadable);
  }
}

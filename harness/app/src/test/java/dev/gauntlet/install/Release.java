package dev.gauntlet.install;

import dev.gauntlet.cli.Installation;
import dev.gauntlet.testing.Command;
import dev.gauntlet.testing.Containers;
import dev.gauntlet.testing.GauntletCli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The release archive that this build made. */
final class Release {
  private static final String NAME = "gauntlet-" + Installation.version();
  static final Path ARCHIVE = GauntletCli.HOME.resolve("harness/target/" + NAME + ".tar.gz");

  private Release() {}

  /** Returns the folder that holds the script. */
  static Path unpackIn(Path folder) throws IOException {
    Containers.require(Files.exists(ARCHIVE), "-Dquick builds no release archive");
    Command.in(Files.createDirectories(folder)).output("tar", "xzf", ARCHIVE);
    return folder.resolve(NAME);
  }
}

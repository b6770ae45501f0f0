package dev.gauntlet.install;

import dev.gauntlet.cli.Installation;
import dev.gauntlet.testing.ExternalCommand;
import dev.gauntlet.testing.GauntletCli;
import dev.gauntlet.testing.Prerequisites;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The release archive that this build made. */
final class ReleaseArchive {
  private static final String NAME = "gauntlet-" + Installation.version();
  static final Path ARCHIVE = GauntletCli.HOME.resolve("harness/target/" + NAME + ".tar.gz");

  private ReleaseArchive() {}

  /** Returns the folder that holds the script. */
  static Path unpackIn(Path folder) throws IOException {
    Prerequisites.that(Files.exists(ARCHIVE), "-Dquick builds no release archive");
    ExternalCommand.in(Files.createDirectories(folder)).output("tar", "xzf", ARCHIVE);
    return folder.resolve(NAME);
  }
}

package dev.gauntlet.install;

import dev.gauntlet.testing.ExternalCommand;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;

/** A PATH of one folder, which holds the shell's usual tools and only what a test adds. */
record RestrictedPath(Path bin) {
  static final Path JDK = Path.of(System.getProperty("java.home"));

  static RestrictedPath in(Path folder) throws IOException {
    return new RestrictedPath(Files.createDirectory(folder.resolve("bin")))
        .withReal("sh awk cat cksum cp date dirname find flock grep id ln mkdir printenv readlink")
        .withReal("rm sed sleep sort tail touch tr");
  }

  RestrictedPath withReal(String names) {
    String script =
        "for name in $0; do printf '#!/bin/sh\\nexec %s \"$@\"' \"$(command -v $name)\" >$name; done"
            + "; chmod a+rx $0";
    ExternalCommand.in(bin).output("sh", "-ec", script, names);
    return this;
  }

  RestrictedPath withJava() throws IOException {
    Files.createSymbolicLink(bin.resolve("java"), JDK.resolve("bin/java"));
    return this;
  }

  RestrictedPath with(String name, String script) throws IOException {
    Path file = bin.resolve(name);
    Files.deleteIfExists(file);
    Files.writeString(file, "#!/bin/sh\n" + script + "\n");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxr-xr-x"));
    return this;
  }
}

package dev.gauntlet.testing;

import java.time.Duration;
import java.util.List;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.containers.GenericContainer;
import org.testcontainers.images.builder.ImageFromDockerfile;

/**
 * Builds images and makes containers for the end-to-end tests. They use the host's network, because
 * some engines have no other. A server in a container must therefore listen on loopback.
 */
public final class Containers {
  private static String image;

  private Containers() {}

  /** Skips the test unless a container engine answers. */
  public static void requireEngine() {
    Prerequisites.that(
        DockerClientFactory.instance().isDockerAvailable(), "no container engine answers");
  }

  /**
   * Returns the Debian image to build on. $BASE_IMAGE names one where no registry can be reached.
   */
  public static String baseImage() {
    return System.getenv().getOrDefault("BASE_IMAGE", "debian:bookworm-slim");
  }

  /** Returns a build that has BASE_IMAGE as an argument. The image is kept, to reuse its layers. */
  public static ImageFromDockerfile build(String name) {
    return new ImageFromDockerfile("localhost/" + name + ":test", false)
        .withBuildArg("BASE_IMAGE", baseImage())
        .withBuildImageCmdModifier(command -> command.withNetworkMode("host"));
  }

  /** Builds the real Dockerfile once, from files laid out as in the release archive. */
  public static synchronized String gauntletImage() {
    if (image == null) {
      ImageFromDockerfile build =
          build("gauntlet")
              .withFileFromPath("Dockerfile", GauntletCli.HOME.resolve("docker/Dockerfile"))
              .withFileFromPath(
                  "lib/gauntlet.jar", GauntletCli.HOME.resolve("harness/target/gauntlet.jar"));
      for (String part :
          List.of("gauntlet", "scripts", "problems", "schemas", "LICENSE", "licenses")) {
        build.withFileFromPath(part, GauntletCli.HOME.resolve(part));
      }
      image = build.get();
    }
    return image;
  }

  /** Returns a container with the engine's default security settings, not yet started. */
  public static GenericContainer<?> container(String imageName) {
    return new GenericContainer<>(imageName)
        .withNetworkMode("host")
        .withImagePullPolicy(name -> !name.asCanonicalNameString().startsWith("localhost/"))
        .withStartupTimeout(Duration.ofMinutes(3));
  }

  /**
   * Returns a container of Gauntlet's image that waits for commands from {@code execInContainer}.
   */
  public static GenericContainer<?> idleGauntlet() {
    return container(gauntletImage())
        .withCreateContainerCmdModifier(command -> command.withEntrypoint("sleep"))
        .withCommand("infinity");
  }
}

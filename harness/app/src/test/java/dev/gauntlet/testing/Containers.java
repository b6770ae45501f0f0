package dev.gauntlet.testing;

import java.time.Duration;
import java.util.List;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.containers.GenericContainer;
import org.testcontainers.images.builder.ImageFromDockerfile;

/**
 * The container engine and Gauntlet's image, for *IT classes. Builds and containers use the host's
 * network, which is all that some engines have, so a server in one must listen on loopback.
 */
public final class Containers {
  private static String image;

  private Containers() {}

  /** Call it before each test: without an engine it skips the test, or fails it in CI. */
  public static void requireEngine() {
    Prerequisites.that(
        DockerClientFactory.instance().isDockerAvailable(), "no container engine answers");
  }

  /** A Debian to build on, which $BASE_IMAGE names where no registry can be reached. */
  public static String baseImage() {
    return System.getenv().getOrDefault("BASE_IMAGE", "debian:bookworm-slim");
  }

  /** A build with BASE_IMAGE as an argument. The image stays, so that its layers serve again. */
  public static ImageFromDockerfile build(String name) {
    return new ImageFromDockerfile("localhost/" + name + ":test", false)
        .withBuildArg("BASE_IMAGE", baseImage())
        .withBuildImageCmdModifier(command -> command.withNetworkMode("host"));
  }

  /** The real Dockerfile, built once on the packaged jar, laid out as in the release archive. */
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

  /** A container with the engine's default security settings, not yet started. */
  public static GenericContainer<?> container(String imageName) {
    return new GenericContainer<>(imageName)
        .withNetworkMode("host")
        .withImagePullPolicy(name -> !name.asCanonicalNameString().startsWith("localhost/"))
        .withStartupTimeout(Duration.ofMinutes(3));
  }

  /** Gauntlet's image, doing nothing until it is given commands by {@code execInContainer}. */
  public static GenericContainer<?> idleGauntlet() {
    return container(gauntletImage())
        .withCreateContainerCmdModifier(command -> command.withEntrypoint("sleep"))
        .withCommand("infinity");
  }
}

package dev.gauntlet.grade.report;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import dev.gauntlet.testing.Prerequisites;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The system's own Chromium, from GAUNTLET_CHROMIUM or PATH. No browser is ever downloaded. */
record Chromium(Playwright playwright, Browser browser) implements AutoCloseable {

  /** Without a browser the tests are skipped, but never in CI. */
  static Chromium start() {
    Optional<Path> found = find();
    Prerequisites.that(found.isPresent(), "Chromium is not on the PATH or in GAUNTLET_CHROMIUM");
    Playwright playwright =
        Playwright.create(
            new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
    var options =
        new BrowserType.LaunchOptions()
            .setExecutablePath(found.orElseThrow())
            .setArgs(
                List.of(
                    "--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND"));
    return new Chromium(playwright, playwright.chromium().launch(options));
  }

  private static Optional<Path> find() {
    String setting = System.getenv("GAUNTLET_CHROMIUM");
    if (setting != null) {
      return Optional.of(Path.of(setting));
    }
    return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
        .flatMap(
            folder ->
                Stream.of("chromium", "chromium-browser", "google-chrome")
                    .map(name -> Path.of(folder, name)))
        .filter(Files::isExecutable)
        .findFirst();
  }

  @Override
  public void close() {
    playwright.close();
  }
}

package dev.gauntlet.cli;

import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.io.TextDecoder;
import java.nio.charset.Charset;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flag {@code --encoding}, for every command that reads people's text. */
final class EncodingOption {
  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description = "The encoding of text that is not Unicode, such as windows-1252 or CP949.")
  @Nullable String name;

  Optional<Charset> charset() {
    return Optional.ofNullable(name).map(given -> TextDecoder.charset(given, Place.NOWHERE));
  }
}

package dev.gauntlet.problem.icpc;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Diagnostic;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.io.TextDecoder;
import dev.gauntlet.language.Languages;
import dev.gauntlet.problem.Constants;
import dev.gauntlet.program.Source;
import dev.gauntlet.yaml.Yaml;
import dev.gauntlet.yaml.YamlNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Decodes a package's files in its declared encoding, and keeps a warning for every guess. */
public final class PackageText {
  private static final String OPTION = "'encoding:' in tests.yaml";

  /** Only the start of a test is examined, so that loading stays quick for large tests. */
  private static final int MAX_EXAMINED_BYTES = 1 << 16;

  private static final int MAX_EXAMINED_SOURCE_BYTES = 16 << 20;

  private final Optional<Charset> declared;
  private final Set<Diagnostic> warnings = new LinkedHashSet<>();

  public PackageText(Optional<Charset> declared) {
    this.declared = declared;
  }

  Optional<Charset> declared() {
    return declared;
  }

  /** Gives one of the package's programs the declared encoding. */
  Source declare(Path program, Source source) {
    Source result = source.withEncoding(declared);
    for (Diagnostic warning : result.encodingWarnings(OPTION)) {
      warnings.add(
          new Diagnostic(
              Place.inProgram(program, warning.place()), warning.message(), warning.remedy()));
    }
    return result;
  }

  /** Checks the encoding of a program that is not read until it is needed. */
  void examine(Path program, Languages languages) {
    try {
      if (Files.exists(program)) {
        declare(program, Source.read(program, MAX_EXAMINED_SOURCE_BYTES, languages));
      }
    } catch (BadInputException unreadable) {
      // The same error is reported if the program is ever run.
    }
  }

  public YamlNode readYaml(Path file) {
    return readYaml(file, Constants.NONE);
  }

  YamlNode readYaml(Path file, Constants constants) {
    byte[] bytes = Yaml.readBytes(file);
    TextDecoder.Encoding encoding = TextDecoder.encodingOf(bytes, declared);
    encoding.warning(Place.of(file), OPTION).ifPresent(warnings::add);
    byte[] filled = constants.fill(encoding.decode(bytes).getBytes(UTF_8));
    return Yaml.parse(new String(filled, UTF_8), Place.of(file));
  }

  /**
   * Returns the encoding of the test files that are not Unicode. One guess serves them all, because
   * a single answer is too short for a good one.
   */
  public Optional<Charset> encodingOfTests(List<Path> files) {
    if (declared.isPresent()) {
      return declared;
    }
    List<Path> notUnicode = new ArrayList<>();
    ByteArrayOutputStream sample = new ByteArrayOutputStream();
    for (Path file : files) {
      byte[] start = readStart(file);
      if (!isAscii(start) && TextDecoder.encodingOf(start, declared).guessed()) {
        notUnicode.add(file);
        if (sample.size() < MAX_EXAMINED_BYTES) {
          sample.writeBytes(start);
          sample.write('\n');
        }
      }
    }
    if (notUnicode.isEmpty()) {
      return Optional.empty();
    }
    TextDecoder.Encoding guess = TextDecoder.encodingOf(sample.toByteArray(), declared);
    Diagnostic warning = guess.warning(Place.of(notUnicode.get(0)), OPTION).orElseThrow();
    String others = notUnicode.size() == 1 ? "" : " (" + notUnicode.size() + " test files in all)";
    warnings.add(new Diagnostic(warning.place(), warning.message() + others, warning.remedy()));
    return Optional.of(guess.charset());
  }

  private static byte[] readStart(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] start = in.readNBytes(MAX_EXAMINED_BYTES);
      int end = start.length;
      // The cut may have split a character.
      while (start.length == MAX_EXAMINED_BYTES && end > 0 && start[end - 1] < 0) {
        end--;
      }
      return Arrays.copyOf(start, end);
    } catch (IOException e) {
      throw BadInputException.unreadable(file, e);
    }
  }

  private static boolean isAscii(byte[] bytes) {
    for (byte b : bytes) {
      if (b < 0) {
        return false;
      }
    }
    return true;
  }

  public List<Diagnostic> warnings() {
    return List.copyOf(warnings);
  }
}

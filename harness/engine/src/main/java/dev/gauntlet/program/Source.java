package dev.gauntlet.program;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.gauntlet.cache.Hash;
import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Diagnostic;
import dev.gauntlet.diagnostic.MissingFile;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.io.TextDecoder;
import dev.gauntlet.language.Language;
import dev.gauntlet.language.Languages;
import dev.gauntlet.limits.Limits;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The source code of a program: the bytes of its files, keyed by their relative paths.
 *
 * @param language the id of its language; if empty, the file names decide
 * @param entry the file or Java class that it starts in; if empty, the compiler chooses
 * @param encoding the declared encoding of files that are not Unicode; if empty, it is guessed
 */
public record Source(
    SortedMap<String, byte[]> files,
    Optional<String> language,
    Optional<String> entry,
    Optional<Charset> encoding) {
  private static final Pattern CODING_COMMENT = Pattern.compile("\\A(.*\\R)?#.*coding[:=]");

  public Source {
    files = Collections.unmodifiableSortedMap(new TreeMap<>(files));
  }

  public Source(
      SortedMap<String, byte[]> files, Optional<String> language, Optional<String> entry) {
    this(files, language, entry, Optional.empty());
  }

  public Source(SortedMap<String, byte[]> files) {
    this(files, Optional.empty(), Optional.empty());
  }

  public static Source of(Map<String, byte[]> files) {
    return new Source(new TreeMap<>(files));
  }

  public Source withFiles(Map<String, byte[]> others) {
    return new Source(new TreeMap<>(others), language, entry, encoding);
  }

  public Source startingIn(Optional<String> otherEntry) {
    return new Source(files, language, otherEntry, encoding);
  }

  public Source withLanguage(Optional<String> id) {
    return new Source(files, id, entry, encoding);
  }

  public Source withEncoding(Optional<Charset> declared) {
    return new Source(files, language, entry, declared);
  }

  static boolean isCalledMain(String file) {
    return file.matches("(?i)(.*/)?(main|__main__)\\.[^/]*");
  }

  /** Reads a source in a built-in language. */
  public static Source read(Path path, long maxBytes) {
    return read(path, maxBytes, Languages.builtIn());
  }

  /** Reads a file, or the source files below a folder. Links inside a folder are not followed. */
  public static Source read(Path path, long maxBytes, Languages languages) {
    if (!Files.exists(path)) {
      throw MissingFile.at(Place.NOWHERE, path);
    }
    SortedMap<String, byte[]> files = new TreeMap<>();
    long left = maxBytes;
    try {
      for (Map.Entry<String, Path> file : list(path, languages).entrySet()) {
        try (InputStream in = Files.newInputStream(file.getValue())) {
          byte[] bytes = in.readNBytes((int) Math.min(left + 1, Integer.MAX_VALUE - 8));
          files.put(file.getKey(), bytes);
          left -= bytes.length;
        }
        if (left < 0) {
          throw new BadInputException(
              Place.of(path),
              "the source is over the limit of " + Limits.size(maxBytes),
              "Give only the program's own files.");
        }
      }
    } catch (IOException | UncheckedIOException e) {
      throw BadInputException.unreadable(path, e);
    }
    if (files.isEmpty()) {
      throw new BadInputException(
          Place.of(path),
          "no source file here",
          "Give a " + languages.usualExtensions() + " file, or a folder that holds some.");
    }
    return new Source(files);
  }

  private static Map<String, Path> list(Path path, Languages languages) throws IOException {
    if (!Files.isDirectory(path)) {
      String name = path.getFileName().toString();
      return languages.hasKnownExtension(name) ? Map.of(name, path) : Map.of();
    }
    Path folder = path.toRealPath();
    Map<String, Path> found = new TreeMap<>();
    try (Stream<Path> all = Files.walk(folder)) {
      all.filter(file -> languages.isSourceFile(folder.relativize(file).toString()))
          .filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))
          .forEach(file -> found.put(folder.relativize(file).toString(), file));
    }
    return found;
  }

  /**
   * The languages that this source may be in. It can be compiled if there is exactly one. Among
   * files in several languages, the entry file decides, or else a file that is called main.
   */
  public List<Language> candidateLanguages(Languages known) {
    if (language.isPresent()) {
      return known.byId(language.get()).stream().toList();
    }
    List<Predicate<String>> deciding =
        List.of(file -> entry.equals(Optional.of(file)), Source::isCalledMain, file -> true);
    for (Predicate<String> decides : deciding) {
      List<Language> found =
          files.entrySet().stream()
              .filter(file -> decides.test(file.getKey()))
              .flatMap(file -> known.ofFile(file.getKey(), file.getValue()).stream())
              .distinct()
              .toList();
      if (!found.isEmpty()) {
        return found;
      }
    }
    return List.of();
  }

  public long size() {
    return files.values().stream().mapToLong(bytes -> bytes.length).sum();
  }

  /** The hash covers the file names too, because messages and stack traces show them. */
  public String hash() {
    List<String> parts = new ArrayList<>();
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      parts.add(file.getKey());
      parts.add(Hash.of(file.getValue()));
    }
    language.ifPresent(id -> parts.add("language " + id));
    entry.ifPresent(name -> parts.add("entry " + name));
    encoding.ifPresent(charset -> parts.add("encoding " + charset.name()));
    return Hash.ofParts(parts.toArray());
  }

  public Optional<String> line(Place place) {
    return files.containsKey(place.file()) && place.line() >= 1
        ? text(place.file()).lines().skip(place.line() - 1).findFirst()
        : Optional.empty();
  }

  /** Decodes one of the files. */
  String text(String file) {
    byte[] bytes = Objects.requireNonNull(files.get(file));
    return TextDecoder.encodingOf(bytes, encoding).decode(bytes);
  }

  /**
   * Warns about each file whose encoding was guessed, or that is not valid in the declared one.
   *
   * @param option how the user declares an encoding, such as "--encoding"
   */
  public List<Diagnostic> encodingWarnings(String option) {
    return files.keySet().stream()
        .filter(file -> !declaresEncoding(file))
        .flatMap(
            file ->
                TextDecoder.encodingOf(Objects.requireNonNull(files.get(file)), encoding)
                    .warning(new Place(file, 0, 0), option)
                    .stream())
        .toList();
  }

  /** Whether a file has Python's "coding" comment, so that the interpreter decodes it itself. */
  boolean declaresEncoding(String file) {
    return CODING_COMMENT
        .matcher(new String(Objects.requireNonNull(files.get(file)), ISO_8859_1))
        .find();
  }
}

package dev.gauntlet.program;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.cache.Cache;
import dev.gauntlet.cache.Content;
import dev.gauntlet.cache.Hash;
import dev.gauntlet.cache.TempFolder;
import dev.gauntlet.language.Toolchain;
import dev.gauntlet.sandbox.Box;
import dev.gauntlet.sandbox.BoxLimits;
import dev.gauntlet.sandbox.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Precompiles the two headers on which G++ spends most of its time, once for each toolchain.
 *
 * <p>A header is compiled in a box that holds nothing else, and other boxes can only read the
 * result, so no solution can change it. It is offered only to a file that includes the header
 * before anything else, where it means the same as the text. It is thread-safe.
 */
final class PrecompiledHeaders {
  static final String TESTLIB = "testlib.h";

  private static final String STANDARD = "bits/stdc++.h";
  private static final String INCLUDE_FOLDER = ".precompiled";
  private static final Pattern FIRST_INCLUDE =
      Pattern.compile(
          "(?:\\s++|//.*+|/\\*(?s:.*?)\\*/)*+#\\h*include\\h*(<bits/stdc\\+\\+\\.h>|\"testlib\\.h\")");
  private static final int MAX_PREAMBLE_BYTES = 4096;

  /** Precompiling costs about as much as it saves on this many programs. */
  private static final int USES_BEFORE_PRECOMPILING = 3;

  private static final BoxLimits LIMITS =
      new BoxLimits(120_000_000, 600_000_000, 2 << 20, 64 << 10, 1 << 20);
  private static final long MAX_BYTES = 512 << 20;

  private final Cache cache;
  private final Sandbox sandbox;
  private final Map<String, Optional<Path>> known = new ConcurrentHashMap<>();
  private final Map<String, Object> locks = new ConcurrentHashMap<>();

  /**
   * A header that can be precompiled.
   *
   * @param file the name of the file that is compiled
   * @param link where G++ looks for the result, in the folder of a program
   */
  record Header(String file, byte[] text, String link) {
    static Header standard() {
      byte[] text = ("#include <" + STANDARD + ">\n").getBytes(UTF_8);
      return new Header("standard.h", text, INCLUDE_FOLDER + "/" + STANDARD + ".gch");
    }

    static Header testlib(byte[] text) {
      return new Header(TESTLIB, text, TESTLIB + ".gch");
    }
  }

  PrecompiledHeaders(Cache cache, Sandbox sandbox) {
    this.cache = cache;
    this.sandbox = sandbox;
  }

  /**
   * Returns the header that a plan's only file starts with.
   *
   * @param trusted whether the program is a problem's own; a solution's testlib.h is never stored
   */
  static Optional<Header> firstHeaderOf(BuildPlan plan, boolean trusted) {
    Source source = plan.source();
    if (plan.files().size() != 1
        || source.files().keySet().stream()
            .anyMatch(name -> name.contains(".gch") || name.startsWith(INCLUDE_FOLDER))) {
      return Optional.empty();
    }
    String file = plan.files().get(0);
    byte[] bytes = source.utf8(file);
    String start = new String(bytes, 0, Math.min(bytes.length, MAX_PREAMBLE_BYTES), ISO_8859_1);
    Matcher first = FIRST_INCLUDE.matcher(start);
    if (!first.lookingAt()) {
      return Optional.empty();
    }
    if (first.group(1).contains(STANDARD)) {
      return Optional.of(Header.standard());
    }
    return trusted && source.files().containsKey(TESTLIB) && !file.contains("/")
        ? Optional.of(Header.testlib(source.utf8(TESTLIB)))
        : Optional.empty();
  }

  /**
   * Links a precompiled header into a program's folder, if it is worth having by now.
   *
   * @return the toolchain that finds and can read it
   */
  Optional<Toolchain> offer(Header header, Toolchain tools, TempFolder folder) {
    Optional<Path> precompiled = obtain(header, tools, USES_BEFORE_PRECOMPILING);
    if (precompiled.isEmpty()) {
      return Optional.empty();
    }
    try {
      Path link = folder.path().resolve(header.link());
      Files.createDirectories(link.resolveSibling(""));
      Files.createSymbolicLink(link, precompiled.get());
    } catch (IOException noLinksHere) {
      return Optional.empty();
    }
    return Optional.of(
        tools.withCompileFlags(List.of("-isystem", INCLUDE_FOLDER)).reading(precompiled.get()));
  }

  void precompileNow(Header header, Toolchain tools) {
    obtain(header, tools, 0);
  }

  private Optional<Path> obtain(Header header, Toolchain tools, int usesToWaitFor) {
    if (!tools.isGnuCpp()) {
      return Optional.empty();
    }
    String key = Hash.ofParts(header.file(), Hash.of(header.text()), tools.identity());
    synchronized (locks.computeIfAbsent(key, any -> new Object())) {
      if (!known.containsKey(key)) {
        Optional<Content.Cached> stored = cache.find("headers", key);
        if (stored.isEmpty() && countUse(key) < usesToWaitFor) {
          return Optional.empty();
        }
        known.put(key, stored.or(() -> compile(header, tools, key)).map(Content.Cached::path));
      }
      return known.getOrDefault(key, Optional.empty());
    }
  }

  /** Returns the number of earlier uses, which is stored as the size of an entry. */
  private int countUse(String key) {
    Optional<Content.Cached> earlier = cache.find("header-uses", key);
    int uses = earlier.map(entry -> (int) entry.size()).orElse(0);
    if (uses < USES_BEFORE_PRECOMPILING) {
      cache.store("header-uses", key, out -> out.write(new byte[uses + 1]));
    }
    return uses;
  }

  /** A failure is no error, since every program can also be compiled from the header's text. */
  private Optional<Content.Cached> compile(Header header, Toolchain tools, String key) {
    try (TempFolder folder = cache.newTempFolder()) {
      folder.write(header.file(), out -> out.write(header.text()));
      Path output = folder.path().resolve(header.file() + ".gch");
      Box box =
          tools
              .forHeader(output)
              .compileBox(
                  new Box.WritableFolder(folder.path(), MAX_BYTES),
                  List.of(header.file()),
                  header.file(),
                  LIMITS);
      boolean succeeded = sandbox.run(box, Content.empty(), (run, stdout) -> run.succeeded());
      return succeeded && Files.isRegularFile(output, LinkOption.NOFOLLOW_LINKS)
          ? Optional.of(cache.store("headers", key, out -> Files.copy(output, out)))
          : Optional.empty();
    }
  }
}

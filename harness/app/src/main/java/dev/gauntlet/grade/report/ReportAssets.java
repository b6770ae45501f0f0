package dev.gauntlet.grade.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.cache.Hash;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Objects;

/**
 * The inline style and script of the pages, and a Content-Security-Policy that allows only them.
 */
public final class ReportAssets {
  private static final String CSS = text("report.css");
  private static final String JS = text("report.js");

  public static final String STYLE = "<style>" + CSS + "</style>";
  public static final String SCRIPT = "<script>" + JS + "</script>";
  public static final String POLICY =
      "default-src 'none'; base-uri 'none'; form-action 'none'; style-src %s; script-src %s"
          .formatted(hash(CSS), hash(JS));

  private ReportAssets() {}

  private static String text(String name) {
    try (InputStream in =
        Objects.requireNonNull(ReportAssets.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String hash(String text) {
    byte[] digest = HexFormat.of().parseHex(Hash.of(text.getBytes(UTF_8)));
    return "'sha256-" + Base64.getEncoder().encodeToString(digest) + "'";
  }
}

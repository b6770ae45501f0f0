package dev.gauntlet.grade.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.Objects;

/** The style and the script that pages carry inside them, and the policy that allows no other. */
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
    try {
      byte[] digest = MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8));
      return "'sha256-" + Base64.getEncoder().encodeToString(digest) + "'";
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JDK has SHA-256", e);
    }
  }
}

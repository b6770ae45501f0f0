package dev.gauntlet.broker;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import java.net.URI;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The address of a broker, with the user and the password. No error message quotes the URI, because
 * any part of a mistyped one may be the password. {@code java.net.URI} would quote it.
 *
 * @param authority a PEM file of the certificates to trust instead of the JDK's
 */
public record BrokerAddress(
    boolean tls,
    String user,
    String password,
    String host,
    int port,
    String virtualHost,
    Optional<Path> authority) {
  private static final String AUTHORITY = "cacertfile=";
  private static final Pattern URI =
      Pattern.compile(
          "(?<scheme>(?i)amqps?)://(?:(?<user>[^:]*):(?<password>.*)@)?"
              + "(?<host>[\\w.-]+|\\[[\\p{XDigit}:.]+])(?::(?<port>\\d{1,5}))?"
              + "(?:/(?<vhost>[^/?@]*))?(?:\\?(?<query>[^@]*))?");

  public static BrokerAddress parse(String text, Path workingDirectory) {
    Matcher uri = URI.matcher(text.strip());
    if (!uri.matches()) {
      throw invalid("is not an AMQP URI", "Write it like amqp://USER:PASSWORD@HOST:5672/VHOST.");
    }
    boolean tls = uri.group("scheme").toLowerCase(Locale.ROOT).equals("amqps");
    int port = Integer.parseInt(part(uri, "port", tls ? "5671" : "5672"));
    if (port < 1 || port > 65535) {
      throw invalid("has no valid port", "Give one from 1 to 65535, or leave it out.");
    }
    String query = Objects.requireNonNullElse(uri.group("query"), "");
    if (!query.isEmpty() && (!tls || !query.matches(AUTHORITY + "[^&]+"))) {
      throw invalid(
          "has a parameter that is not supported",
          "The only one is ?" + AUTHORITY + "FILE, with amqps://.");
    }
    String virtualHost = part(uri, "vhost", "");
    return new BrokerAddress(
        tls,
        part(uri, "user", "guest"),
        part(uri, "password", "guest"),
        uri.group("host").replaceAll("[\\[\\]]", ""),
        port,
        virtualHost.isEmpty() ? "/" : virtualHost,
        query.isEmpty()
            ? Optional.empty()
            : Optional.of(workingDirectory.resolve(decode(query.substring(AUTHORITY.length())))));
  }

  private static String part(Matcher uri, String name, String otherwise) {
    return decode(Objects.requireNonNullElse(uri.group(name), otherwise));
  }

  private static String decode(String part) {
    try {
      return URLDecoder.decode(part.replace("+", "%2B"), UTF_8);
    } catch (IllegalArgumentException quotesThePart) {
      throw invalid("has a % that starts no escape", "Write a % itself as %25.");
    }
  }

  private static BadInputException invalid(String how, String remedy) {
    return new BadInputException(Place.NOWHERE, "the broker's address " + how, remedy);
  }

  /** Without the user and the password. */
  @Override
  public String toString() {
    return (tls ? "amqps://" : "amqp://")
        + (host.contains(":") ? "[" + host + "]" : host)
        + ":"
        + port
        + (virtualHost.equals("/") ? "" : "/" + virtualHost);
  }
}

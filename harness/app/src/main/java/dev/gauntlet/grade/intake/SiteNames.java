package dev.gauntlet.grade.intake;

import dev.gauntlet.io.TextDecoder;
import java.io.IOException;
import java.io.InputStream;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How Canvas, Moodle, Blackboard and Brightspace name the entries of a download. */
final class SiteNames {
  private static final Pattern CANVAS =
      pattern("(.*?)_(?:(LATE|late)_)?(\\d+)_(?:(\\d{1,18})_(.+)|((?:text|link)\\.html))");
  private static final Pattern MOODLE = pattern("(.*?)_(\\d+)_assignsubmission_[a-z]+(?:_(.*))?");
  private static final Pattern BLACKBOARD =
      pattern("(.+?_.+?)_attempt_(\\d{4}(?:-\\d\\d){5})(?:_(.+)|\\.txt)");
  private static final Pattern BRIGHTSPACE =
      pattern("(\\d+)-\\d+ - (.+?) - ((?:\\S+ \\d+|\\d+ \\S+),? \\d{4} .+?)(?: - (.+))?");
  private static final Pattern RECEIPT_NAME = Pattern.compile("[^:\\n]+: *(.*) \\((.+)\\)");
  private static final Pattern CLOCK = Pattern.compile("(\\d{4}) (\\d?\\d)[:_]?(\\d\\d)\\b");

  private SiteNames() {}

  static List<Claim> canvas(List<Node> nodes) {
    return each(
        nodes,
        CANVAS,
        (node, m) -> {
          boolean upload = m.group(4) != null;
          return new Claim(
              node,
              m.group(3),
              m.group(1).equals("anon") ? "" : m.group(1),
              "",
              m.group(upload ? 5 : 6),
              m.group(2) != null,
              null,
              upload ? Long.parseLong(m.group(4)) : 0,
              false);
        });
  }

  static List<Claim> moodle(List<Node> nodes) {
    return each(
        nodes, MOODLE, (node, m) -> Claim.of(node, m.group(2), m.group(1), text(m, 3), null));
  }

  static List<Claim> brightspace(List<Node> nodes) {
    return each(
        nodes,
        BRIGHTSPACE,
        (node, m) -> {
          String clock = m.group(3).replaceAll("\\h", " ").replaceAll("[,.]", "");
          LocalDateTime time =
              time(
                  CLOCK.matcher(clock).replaceFirst("$1 $2:$3").replace("Sept ", "Sep "),
                  "[MMMM d][MMM d][d MMMM][d MMM] uuuu [h:mm a][H:mm]");
          return Claim.of(node, m.group(1), m.group(2), text(m, 4), time);
        });
  }

  /**
   * A name starts with the assignment and the user, and both may hold underscores. The receipt
   * names the user; without one, the start that all names share is the assignment.
   */
  static List<Claim> blackboard(List<Node> nodes) {
    List<Claim> raw =
        each(
            nodes,
            BLACKBOARD,
            (node, m) -> {
              LocalDateTime time = time(m.group(2), "uuuu-MM-dd-HH-mm-ss");
              return new Claim(
                  node, m.group(1), "", "", text(m, 3), false, time, 0, m.group(3) == null);
            });
    Map<String, MatchResult> receipts = new HashMap<>();
    String assignment = raw.isEmpty() ? "" : raw.get(0).id();
    for (Claim claim : raw) {
      while (!assignment.isEmpty()
          && !(assignment.endsWith("_") && claim.id().startsWith(assignment))) {
        assignment = assignment.substring(0, assignment.length() - 1);
      }
      if (claim.receipt()) {
        receipt(claim).ifPresent(person -> receipts.put(claim.id(), person));
      }
    }
    List<Claim> claims = new ArrayList<>();
    for (Claim c : raw) {
      MatchResult person = receipts.get(c.id());
      int start = assignment.isEmpty() ? c.id().lastIndexOf('_') + 1 : assignment.length();
      String id = person == null ? c.id().substring(start) : person.group(2);
      String name = person == null ? "" : person.group(1);
      claims.add(new Claim(c.node(), id, name, "", c.sentAs(), false, c.time(), 0, c.receipt()));
    }
    return claims;
  }

  private static Optional<MatchResult> receipt(Claim claim) {
    if (claim.node().kind() != Node.Kind.FILE) {
      return Optional.empty();
    }
    try (InputStream in = claim.node().open()) {
      byte[] start = in.readNBytes(1024);
      int end = 0;
      while (end < start.length && start[end] != '\n') {
        end++;
      }
      Matcher m = RECEIPT_NAME.matcher(TextDecoder.decode(Arrays.copyOf(start, end)));
      boolean fits = m.lookingAt() && claim.id().endsWith("_" + m.group(2));
      return fits ? Optional.of(m.toMatchResult()) : Optional.empty();
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  private static @Nullable LocalDateTime time(String text, String form) {
    DateTimeFormatter format =
        new DateTimeFormatterBuilder()
            .parseCaseInsensitive()
            .appendPattern(form)
            .toFormatter(Locale.US);
    try {
      return LocalDateTime.parse(text, format);
    } catch (DateTimeParseException e) {
      return null;
    }
  }

  private static List<Claim> each(List<Node> nodes, Pattern pattern, Reading reading) {
    List<Claim> claims = new ArrayList<>();
    for (Node node : nodes) {
      Matcher m = pattern.matcher(node.name());
      if (m.matches()) {
        claims.add(reading.claim(node, m));
      }
    }
    return claims;
  }

  private static String text(Matcher m, int group) {
    return m.group(group) == null ? "" : m.group(group);
  }

  private static Pattern pattern(String regex) {
    return Pattern.compile(regex, Pattern.DOTALL);
  }

  private interface Reading {
    Claim claim(Node node, Matcher name);
  }
}

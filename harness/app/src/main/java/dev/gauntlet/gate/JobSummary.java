package dev.gauntlet.gate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.status.JudgeFailureException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The outcome in Markdown. Text from the pull request goes only inside blocks of HTML, where no
 * Markdown is read, so escaping HTML is all that it needs.
 */
public final class JobSummary {
  /** GitHub drops a larger summary whole. */
  private static final int MAX_BYTES = 1 << 20;

  private static final int MAX_ROWS = 500;
  private static final int MAX_CELL = 200;
  private static final int MAX_BLOCK = 8000;
  private static final String CUT = "The rest does not fit here, and is in the log.\n";

  private JobSummary() {}

  public static void append(Path file, Outcome outcome) {
    try (OutputStream out = Files.newOutputStream(file, CREATE, APPEND, NOFOLLOW_LINKS)) {
      long room = MAX_BYTES - Files.size(file) - CUT.length();
      for (String block : blocks(outcome)) {
        byte[] bytes = (block + "\n\n").getBytes(UTF_8);
        if (bytes.length > room) {
          out.write(room < 0 ? new byte[0] : CUT.getBytes(UTF_8));
          return;
        }
        out.write(bytes);
        room -= bytes.length;
      }
    } catch (IOException e) {
      throw new JudgeFailureException("cannot write the summary", e, "");
    }
  }

  private static List<String> blocks(Outcome outcome) {
    List<String> blocks = new ArrayList<>();
    blocks.add("\n## Gauntlet");
    blocks.add("<p>" + html(SafeText.line(outcome.conclusion())) + "</p>");
    List<Ruling> rulings =
        outcome.rulings().stream().sorted(Comparator.comparing(Ruling::ok)).toList();
    if (!rulings.isEmpty()) {
      blocks.add(table(rulings));
    }
    for (Ruling ruling : rulings) {
      if (!ruling.ok()) {
        blocks.add("<h3>" + code(ruling.place().toString()) + "</h3>\n\n" + pre(ruling.inFull()));
      }
    }
    List<Note> notes =
        outcome.everyNote().stream().sorted(Comparator.comparing(Note::level).reversed()).toList();
    if (!notes.isEmpty()) {
      blocks.add("### Problems and other files");
    }
    notes.forEach(note -> blocks.add(pre(note.render())));
    return blocks;
  }

  private static String table(List<Ruling> rulings) {
    StringBuilder table = new StringBuilder("<table>\n");
    table.append("<tr><th></th><th>Solution</th><th>Problem</th><th>Verdict</th></tr>\n");
    int rows = 0;
    for (; rows < Math.min(rulings.size(), MAX_ROWS) && table.length() < MAX_BYTES / 8; rows++) {
      Ruling ruling = rulings.get(rows);
      List<String> cells =
          List.of(
              ruling.ok() ? "ok" : "<b>FAILED</b>",
              code(ruling.solution()),
              code(ruling.problem()),
              code(ruling.headline()));
      table.append("<tr><td>").append(String.join("</td><td>", cells)).append("</td></tr>\n");
    }
    if (rows < rulings.size()) {
      table
          .append("<tr><td></td><td>and ")
          .append(rulings.size() - rows)
          .append(" more</td></tr>\n");
    }
    return table + "</table>";
  }

  private static String code(String text) {
    return "<code>" + html(SafeText.clip(SafeText.line(text), MAX_CELL)) + "</code>";
  }

  private static String pre(String text) {
    return "<pre>" + html(SafeText.clip(SafeText.lines(text), MAX_BLOCK)) + "</pre>";
  }

  private static String html(String text) {
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
  }
}

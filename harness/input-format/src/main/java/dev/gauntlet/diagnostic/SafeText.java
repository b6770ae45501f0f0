package dev.gauntlet.diagnostic;

import java.util.List;
import java.util.Locale;

/** Escapes untrusted text, so that printing it cannot move the cursor or hide other text. */
public final class SafeText {
  private SafeText() {}

  /** Escapes every control character, including line ends, in the form {@code \x1b}. */
  public static String line(String text) {
    return escape(text, false);
  }

  /** Like {@link #line}, but keeps line feeds and tabs. */
  public static String lines(String text) {
    return escape(text.replace("\r\n", "\n"), true);
  }

  /** Cuts the text after {@code max} characters, and adds "..." if it was longer. */
  public static String clip(String text, int max) {
    if (text.length() <= max) {
      return text;
    }
    return text.substring(0, Character.isLowSurrogate(text.charAt(max)) ? max - 1 : max) + "...";
  }

  /** Joins the first {@code max} items with commas, and says how many more there are. */
  public static String list(List<String> items, int max) {
    String shown = String.join(", ", items.stream().limit(max).map(s -> clip(s, 80)).toList());
    return items.size() > max ? shown + " and " + (items.size() - max) + " more" : shown;
  }

  private static String escape(String text, boolean keepLayout) {

    StringBuilder out = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); ) {
      int c = text.codePointAt(i);
      i += Character.charCount(c);
      if (!isInvisible(c) || (keepLayout && (c == '\n' || c == '\t'))) {
        out.appendCodePoint(c);
      } else {
        out.append(String.format(Locale.ROOT, c < 0x100 ? "\\x%02x" : "\\u%04x", c));
      }
    }
    return out.toString();
  }

  private static boolean isInvisible(int c) {
    int type = Character.getType(c);
    return type == Character.CONTROL
        || type == Character.FORMAT
        || type == Character.SURROGATE
        || type == Character.LINE_SEPARATOR
        || type == Character.PARAGRAPH_SEPARATOR;
  }
}

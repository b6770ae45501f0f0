package dev.gauntlet.diagnostic;

import java.util.Locale;

/** Makes text from a solution or a file name safe to print: it can move no cursor and hide none. */
public final class SafeText {
  private SafeText() {}

  /** One line: every control character, line ends too, becomes an escape such as {@code \x1b}. */
  public static String line(String text) {
    return escape(text, false);
  }

  /** Several lines: line feeds and tabs stay. */
  public static String lines(String text) {
    return escape(text.replace("\r\n", "\n"), true);
  }

  /** At most {@code most} characters, and an ellipsis if there were more. */
  public static String clip(String text, int most) {
    if (text.length() <= most) {
      return text;
    }
    return text.substring(0, Character.isLowSurrogate(text.charAt(most)) ? most - 1 : most) + "...";
  }

  private static String escape(String text, boolean keepLayout) {
    int plain = 0;
    while (plain < text.length() && isPlain(text.charAt(plain), keepLayout)) {
      plain++;
    }
    if (plain == text.length()) {
      return text;
    }
    StringBuilder out = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); ) {
      int c = text.codePointAt(i);
      i += Character.charCount(c);
      if (isPlain(c, keepLayout) || !hidden(c)) {
        out.appendCodePoint(c);
      } else {
        out.append(String.format(Locale.ROOT, c < 0x100 ? "\\x%02x" : "\\u%04x", c));
      }
    }
    return out.toString();
  }

  private static boolean isPlain(int c, boolean keepLayout) {
    return (c >= ' ' && c <= '~') || (keepLayout && (c == '\n' || c == '\t'));
  }

  private static boolean hidden(int c) {
    int type = Character.getType(c);
    return type == Character.CONTROL
        || type == Character.FORMAT
        || type == Character.SURROGATE
        || type == Character.LINE_SEPARATOR
        || type == Character.PARAGRAPH_SEPARATOR;
  }
}

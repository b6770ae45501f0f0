package dev.gauntlet.format;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.diagnostic.Suggestions;
import java.util.List;

/** The words and signs of one line of a declaration. Between calls it rests on the next one. */
final class Cursor {
  private final String text;
  private final Place start;
  private final int indent;
  private int at;
  private int lastEnd;

  Cursor(String text, Place start) {
    this.text = text;
    this.start = start;
    advance(0);
    indent = at;
    int tab = text.indexOf('\t');
    if (tab >= 0 && tab < indent && !atEnd()) {
      throw error(tab, "this line is indented with a tab", "Indent with spaces.");
    }
  }

  int indent() {
    return indent;
  }

  int position() {
    return at;
  }

  void moveTo(int position) {
    at = position;
  }

  /** The text from a position to the end of the last thing taken. */
  String since(int position) {
    return text.substring(position, Math.max(position, lastEnd));
  }

  Place place(int position) {
    return start.at(start.line(), start.column() + position);
  }

  boolean atEnd() {
    return at >= text.length() || text.charAt(at) == '#';
  }

  boolean sees(String sign) {
    return text.startsWith(sign, at);
  }

  boolean take(String sign) {
    boolean found = isLetter(sign.charAt(0)) ? peekName().equals(sign) : sees(sign);
    if (found) {
      advance(sign.length());
    }
    return found;
  }

  void expect(String sign, String remedy) {
    if (!take(sign)) {
      throw expected("'" + sign + "'", remedy);
    }
  }

  /** The name that comes next, or "" if something else does. */
  String peekName() {
    int end = at;
    while (isLetter(charAt(end)) || (end > at && isDigit(charAt(end)))) {
      end++;
    }
    return text.substring(at, end);
  }

  String name() {
    String name = peekName();
    advance(name.length());
    return name;
  }

  /** The unsigned number that comes next, with its fraction, or "" if something else does. */
  String number() {
    int end = digitsEnd(at);
    if (end > at && charAt(end) == '.' && isDigit(charAt(end + 1))) {
      end = digitsEnd(end + 1);
    }
    String number = text.substring(at, end);
    if (end > at && (charAt(end) == 'e' || charAt(end) == 'E') && isDigit(charAt(end + 1))) {
      throw error(at, "a number cannot have an 'e' in it", "Write 2*10^5 for 2e5.");
    }
    if (end > at) {
      advance(end - at);
    }
    return number;
  }

  /** The text between the quote that comes next and its partner. */
  String quoted() {
    int end = text.indexOf(charAt(at), at + (sees("'''") ? 2 : 1));
    if (end < 0) {
      throw error(at, "this quote is never closed", "Close it on the same line.");
    }
    String word = text.substring(at + 1, end);
    if (word.isEmpty() || !word.chars().allMatch(Cursor::isPrintable)) {
      throw error(at, "this is not one word", "Use printable ASCII characters and no spaces.");
    }
    advance(end + 1 - at);
    return word;
  }

  Alphabet alphabet() {
    if (!sees("[")) {
      throw expected("an alphabet", "List the characters in brackets, such as [.#a-z].");
    }
    StringBuilder characters = new StringBuilder();
    int i = at + 1;
    while (charAt(i) != ']') {
      int from = i;
      i += charAt(i) == '\\' ? 1 : 0;
      char first = member(i++);
      char last = first;
      if (charAt(i) == '-' && charAt(i + 1) != ']') {
        i += charAt(i + 1) == '\\' ? 2 : 1;
        last = member(i++);
      }
      if (last < first) {
        throw error(from, "this range runs backwards", "Write \\- for a minus sign.");
      }
      for (char c = first; c <= last; c++) {
        if (characters.indexOf(String.valueOf(c)) < 0) {
          characters.append(c);
        }
      }
    }
    if (characters.isEmpty()) {
      throw error(at, "this alphabet is empty", "Write \\] for a closing bracket.");
    }
    Alphabet alphabet = new Alphabet(text.substring(at, i + 1), characters.toString());
    advance(i + 1 - at);
    return alphabet;
  }

  /** The error for a next word that is none of the known ones. */
  BadInputException expected(String what, List<String> known) {
    return expected(what, Suggestions.among(peekName(), known));
  }

  BadInputException expected(String what, String remedy) {
    String found = "the end of the line";
    if (!atEnd()) {
      String next = peekName().isEmpty() ? text.substring(at).split(" ")[0] : peekName();
      found = "'" + SafeText.clip(next, 30) + "'";
    }
    return error(at, "expected " + what + ", found " + found, remedy);
  }

  BadInputException error(int position, String message, String remedy) {
    return new BadInputException(place(position), SafeText.line(message), remedy);
  }

  private char member(int position) {
    if (position >= text.length()) {
      throw error(at, "this alphabet is never closed", "End it with ].");
    }
    if (!isPrintable(text.charAt(position))) {
      throw error(
          position,
          "an alphabet cannot hold '" + text.charAt(position) + "'",
          "List printable ASCII characters with no spaces between them, and end with ].");
    }
    return text.charAt(position);
  }

  private void advance(int length) {
    at += length;
    lastEnd = at;
    while (charAt(at) == ' ' || charAt(at) == '\t') {
      at++;
    }
  }

  private int digitsEnd(int from) {
    int end = from;
    while (isDigit(charAt(end))) {
      end++;
    }
    return end;
  }

  private char charAt(int position) {
    return position < text.length() ? text.charAt(position) : '\n';
  }

  private static boolean isPrintable(int c) {
    return c > ' ' && c <= '~';
  }

  private static boolean isLetter(char c) {
    return c == '_' || Character.isLetter(c);
  }

  private static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }
}

package dev.gauntlet.format.parse;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.diagnostic.Suggestions;
import dev.gauntlet.format.model.CellType;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the tokens of one line of a declaration. Between calls it is at the next token. */
final class LineScanner {
  private static final Pattern WORD = Pattern.compile("[!-~]+");
  private static final Pattern LINE = Pattern.compile("[!-~]+( [!-~]+)*");
  private static final Pattern NAME = Pattern.compile("[_\\p{L}][_\\p{L}0-9]*");
  private static final Pattern NUMBER = Pattern.compile("[0-9]+(\\.[0-9]+)?([eE][0-9])?");

  private final String text;
  private final Place start;
  private final int indent;
  private int at;
  private int lastEnd;

  LineScanner(String text, Place start) {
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

  /** The text from a position to the end of the last token that was taken. */
  String since(int position) {
    return text.substring(position, Math.max(position, lastEnd));
  }

  Place place(int position) {
    return start.at(start.line(), start.column() + position);
  }

  boolean atEnd() {
    return at >= text.length() || text.charAt(at) == '#';
  }

  boolean sees(String token) {
    return text.startsWith(token, at);
  }

  /** Whether a name comes next, and then the given token. */
  boolean seesNameBefore(String token) {
    int from = at;
    int endBefore = lastEnd;
    boolean found = !name().isEmpty() && take(token);
    at = from;
    lastEnd = endBefore;
    return found;
  }

  boolean take(String token) {
    boolean found = Character.isLetter(token.charAt(0)) ? peekName().equals(token) : sees(token);
    if (found) {
      advance(token.length());
    }
    return found;
  }

  /** Takes all of these tokens, or none of them. */
  boolean takeAll(String... tokens) {
    int from = at;
    boolean found = Stream.of(tokens).allMatch(this::take);
    at = found ? at : from;
    return found;
  }

  void expectEnd(String remedy) {
    if (!atEnd()) {
      throw expected("the end of the line", remedy);
    }
  }

  void expect(String token, String remedy) {
    if (!take(token)) {
      throw expected("'" + token + "'", remedy);
    }
  }

  /** The name that comes next, or "" if something else does. */
  String peekName() {
    return peek(NAME);
  }

  String name() {
    String name = peekName();
    advance(name.length());
    return name;
  }

  /** Takes an unsigned number with its fraction. Returns "" if something else comes next. */
  String number() {
    String number = peek(NUMBER);
    if (number.contains("e") || number.contains("E")) {
      throw error(at, "a number cannot have an 'e' in it", "Write 2*10^5 for 2e5.");
    }
    if (!number.isEmpty()) {
      advance(number.length());
    }
    return number;
  }

  /** Takes a quoted word and returns it without its quotes. */
  String quoted() {
    return quoted(WORD, "this is not one word", "Use printable ASCII characters and no spaces.");
  }

  /** Takes the text of a whole line of input in quotes, and returns it without them. */
  String quotedLine() {
    return quoted(
        LINE,
        "an input cannot have this line",
        "Use printable ASCII characters, with one space between words. An empty line is: blank line");
  }

  private String quoted(Pattern allowed, String message, String remedy) {
    int end = text.indexOf(charAt(at), at + (sees("'''") ? 2 : 1));
    if (end < 0) {
      throw error(at, "this quote is never closed", "Close it on the same line.");
    }
    String content = text.substring(at + 1, end);
    if (!allowed.matcher(content).matches()) {
      throw error(at, message, remedy);
    }
    advance(end + 1 - at);
    return content;
  }

  CellType.Alphabet alphabet() {
    if (!sees("[")) {
      throw expected("an alphabet", "List the characters in brackets, such as [.#a-z].");
    }
    StringBuilder characters = new StringBuilder();
    int i = at + 1;
    while (charAt(i) != ']') {
      int rangeStart = i;
      i += charAt(i) == '\\' ? 1 : 0;
      char first = alphabetCharacter(i++);
      char last = first;
      if (charAt(i) == '-' && charAt(i + 1) != ']') {
        i += charAt(i + 1) == '\\' ? 2 : 1;
        last = alphabetCharacter(i++);
      }
      if (last < first) {
        throw error(rangeStart, "this range runs backwards", "Write \\- for a minus sign.");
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
    int from = at;
    advance(i + 1 - at);
    return new CellType.Alphabet(since(from), characters.toString());
  }

  /** The error for an unknown word, which suggests the known ones. */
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

  private char alphabetCharacter(int position) {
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

  private String peek(Pattern pattern) {
    Matcher matcher = pattern.matcher(text).region(at, text.length());
    return matcher.lookingAt() ? matcher.group() : "";
  }

  private char charAt(int position) {
    return position < text.length() ? text.charAt(position) : '\n';
  }

  private static boolean isPrintable(int c) {
    return c > ' ' && c <= '~';
  }
}

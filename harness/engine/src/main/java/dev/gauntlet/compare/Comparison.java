package dev.gauntlet.compare;

import dev.gauntlet.diagnostic.SafeText;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.regex.Pattern;

/** The ICPC default checker: compares an output with an answer, token by token, as they stream. */
public final class Comparison {
  private static final Pattern FLOAT =
      Pattern.compile("[+-]?(\\d++\\.?+\\d*+|\\.\\d++)([Ee][+-]?\\d++)?");
  private static final int MAX_SHOWN_LENGTH = 40;

  private final CompareOptions options;
  private final TokenCursor answer;
  private final TokenCursor output;

  private Comparison(CompareOptions options, InputStream answer, InputStream output) {
    this.options = options;
    this.answer = new TokenCursor(answer);
    this.output = new TokenCursor(output);
  }

  public static Optional<Difference> firstDifference(
      CompareOptions options, InputStream answer, InputStream output) throws IOException {
    return new Comparison(options, answer, output).run();
  }

  private Optional<Difference> run() throws IOException {
    for (boolean first = true; ; first = false) {
      if (options.spaceChangeSensitive() && !sameSpace()) {
        return differ("line " + output.line() + ": the white space differs");
      }
      answer.skipSpace();
      output.skipSpace();
      if (answer.peek() == TokenCursor.END && output.peek() == TokenCursor.END) {
        return Optional.empty();
      }
      Optional<Difference> difference = compareTokens(first);
      if (difference.isPresent()) {
        return difference;
      }
    }
  }

  private boolean sameSpace() throws IOException {
    while (TokenCursor.isSpace(answer.peek()) && answer.peek() == output.peek()) {
      answer.advance();
      output.advance();
    }
    // A final line feed is added to answers that lack one, so an output may lack it too.
    if (output.peek() == TokenCursor.END && answer.peek() == '\n' && output.column() > 1) {
      answer.advance();
      return answer.peek() == TokenCursor.END;
    }
    return !TokenCursor.isSpace(answer.peek()) && !TokenCursor.isSpace(output.peek());
  }

  private Optional<Difference> compareTokens(boolean first) throws IOException {
    answer.beginToken();
    output.beginToken();
    while (answer.inToken() && output.inToken() && fold(answer.peek()) == fold(output.peek())) {
      answer.takeByte();
      output.takeByte();
    }
    if (!answer.inToken() && !output.inToken()) {
      return Optional.empty();
    }
    long column = output.column();
    if (!options.tolerant() && answer.token().length() > MAX_SHOWN_LENGTH) {
      return differ("line " + output.line() + ": a long token differs at column " + column);
    }
    answer.takeRestOfToken();
    output.takeRestOfToken();
    String expected = answer.token();
    String actual = output.token();
    if (answer.tokenIsWhole() && output.tokenIsWhole() && closeEnough(expected, actual)) {
      return Optional.empty();
    }
    if (actual.isEmpty()) {
      String how = first ? "there was no output" : "the output ended";
      return differ("line " + answer.line() + ": expected " + quote(expected) + " but " + how);
    }
    String wanted = expected.isEmpty() ? "the end of the output" : quote(expected);
    return differ("line " + output.line() + ": expected " + wanted + " but got " + quote(actual));
  }

  private int fold(int c) {
    return !options.caseSensitive() && c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c;
  }

  private boolean closeEnough(String expected, String actual) {
    if (!options.tolerant()
        || !FLOAT.matcher(expected).matches()
        || !FLOAT.matcher(actual).matches()) {
      return false;
    }
    double wanted = Double.parseDouble(expected);
    double error = Math.abs(Double.parseDouble(actual) - wanted);
    return Double.isFinite(error)
        && (error <= options.absoluteTolerance().orElse(-1)
            || (options.relativeTolerance().isPresent()
                && error <= options.relativeTolerance().getAsDouble() * Math.abs(wanted)));
  }

  private static String quote(String token) {
    return "'" + SafeText.line(SafeText.clip(token, MAX_SHOWN_LENGTH)) + "'";
  }

  private Optional<Difference> differ(String message) throws IOException {
    return Optional.of(new Difference(message, answer.context(), output.context()));
  }
}

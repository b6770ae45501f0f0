package dev.gauntlet.program;

import java.util.regex.Pattern;

/**
 * The patterns by which a source file is skimmed, for each family of languages. Skimming must work
 * on files that do not compile, so it uses no parser. It only chooses among a solution's files; the
 * compiler decides everything else.
 */
enum Syntax {
  JAVA(
      "\\.java(\\.txt)?",
      Patterns.SLASH_COMMENT,
      "\"\"\"(?s:.*?)(?:\"\"\"|\\z)|" + Patterns.STRING + "|" + Patterns.CHARACTER,
      "\\bvoid\\s+main\\s*\\(\\s*(?:\\)|[^()]{0,80}?String)",
      "\\bSystem\\s*\\.\\s*(?:in\\b|console\\b|\\*)|\\bFileDescriptor\\s*\\.\\s*in\\b|\\breadln\\b",
      "\\borg\\.(?:junit|testng)\\b|\\bProcessBuilder\\b",
      "\\b(?:class|interface|enum|record)\\s+(" + Patterns.WORD + ")"),
  C(
      "\\.(c|cc|cpp|cxx|c\\+\\+|h|hh|hpp|hxx)",
      Patterns.SLASH_COMMENT,
      Patterns.STRING + "|" + Patterns.CHARACTER,
      "(?<![\\w.:>])main\\s*\\([^(){};]*+\\)[^(){};]{0,40}\\{",
      "\\b(?:w?cin|stdin|STDIN_FILENO|[vw]?scanf(?:_s)?|getw?char(?:_unlocked)?|gets(?:_s)?)\\b"
          + "|\\b(?:read|fstat)\\s*\\(\\s*0\\b",
      "\\b(?:TEST|TEST_F|TEST_CASE|RUN_TEST|RUN_ALL_TESTS)\\s*\\(",
      "\\b(?!(?:if|for|while|switch|catch|main)\\b)(\\w++)\\s*+\\([^(){};]*+\\)[\\s\\w]{0,40}\\{"),
  PYTHON(
      "\\.py3?",
      "#.*",
      "\"\"\"(?s:.*?)(?:\"\"\"|\\z)|'''(?s:.*?)(?:'''|\\z)|"
          + Patterns.STRING
          + "|"
          + Patterns.STRING.replace('"', '\''),
      "(?m)^(?!(?:async|def|class|import|from)\\b)\\w.*[(:]",
      "\\b(?:input|fileinput|stdin|__stdin__)\\b(?!\\s*=\\s*['\"])|\\b(?:open|read|FileIO)\\s*\\(\\s*0\\b",
      "(?m)^\\h*+(?:import|from)\\h.*\\b(?:unittest|pytest|setuptools|distutils|subprocess)\\b",
      Patterns.NOTHING),
  /** A language that the user has added. Any of its files may be the main one. */
  OTHER(
      "",
      Patterns.NOTHING,
      Patterns.NOTHING,
      "",
      "(?i)stdin|\\b(?:read|gets|scan)",
      Patterns.NOTHING,
      Patterns.NOTHING);

  private static final class Patterns {
    static final String NOTHING = "(?!)";
    static final String WORD = "\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*+";
    static final String SLASH_COMMENT = "//.*|/\\*(?s:.*?)(?:\\*/|\\z)";
    static final String STRING = "\"[^\"\\\\\\n]*+(?:\\\\.[^\"\\\\\\n]*+)*+\"?";
    static final String CHARACTER = "'(?:\\\\.[^'\\n]{0,8}|[^'\\\\\\n])'";
  }

  static final Pattern WORD = Pattern.compile(Patterns.WORD);

  private final Pattern fileName;

  /** Matches a comment, as group 1, or a string or character literal. */
  final Pattern commentOrLiteral;

  /** Finds a main function, or in a script a statement outside any function. */
  final Pattern start;

  /** Finds a use of standard input. */
  final Pattern input;

  /** Finds the use of a test framework, of a packaging tool, or of another process. */
  final Pattern testOrSetup;

  /** Finds, as group 1, the name of a type or function that other files can use. */
  final Pattern definition;

  Syntax(
      String extension,
      String comment,
      String literal,
      String start,
      String input,
      String testOrSetup,
      String definition) {
    this.fileName = Pattern.compile("(?is).*" + extension);
    this.commentOrLiteral = Pattern.compile("(" + comment + ")|" + literal);
    this.start = Pattern.compile(start);
    this.input = Pattern.compile(input);
    this.testOrSetup = Pattern.compile(testOrSetup);
    this.definition = Pattern.compile(definition);
  }

  static Syntax of(String file) {
    for (Syntax syntax : values()) {
      if (syntax.fileName.matcher(file).matches()) {
        return syntax;
      }
    }
    return OTHER;
  }
}

package dev.gauntlet.program;

import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** One file of a source, skimmed by the patterns of its {@link Syntax}. */
final class SourceFile {
  private static final Pattern PACKAGE = Pattern.compile("\\bpackage\\s+([^;\\s]+)\\s*;");

  final String path;
  final Syntax syntax;

  /** Whether the problem supplied this file. */
  final boolean included;

  /** The text without comments. */
  final String text;

  /** The text without comments, and with every literal emptied. */
  final String code;

  final Set<String> words;
  final Set<String> definitions;
  final boolean hasStart;
  final boolean readsInput;

  SourceFile(Source source, String path) {
    this.path = path;
    this.syntax = Syntax.of(path);
    this.included = source.included().contains(path);
    Matcher skipped = syntax.commentOrLiteral.matcher(source.text(path).replace('\r', '\n'));
    this.text = skipped.replaceAll(found -> found.group(1) != null ? " " : "$0");
    this.code = skipped.replaceAll(found -> found.group(1) != null ? " " : "\"\"");
    this.words = findAll(Syntax.WORD, code, 0);
    this.definitions = findAll(syntax.definition, code, 1);
    this.hasStart = syntax.start.matcher(code).find();
    this.readsInput = syntax.input.matcher(code).find() || text.contains("/dev/stdin");
  }

  static Set<String> findAll(Pattern pattern, String text, int group) {
    return pattern.matcher(text).results().map(m -> m.group(group)).collect(Collectors.toSet());
  }

  /** The folder, with a slash at its end unless it is the top one. */
  String folder() {
    return path.substring(0, path.lastIndexOf('/') + 1);
  }

  String name() {
    return path.substring(folder().length());
  }

  /** The name up to its first dot. */
  String stem() {
    return name().split("\\.", 2)[0];
  }

  boolean isHeader() {
    return syntax == Syntax.C && name().matches("(?is).*\\.h\\w*");
  }

  /** The Java package, or an empty string for the default package. */
  String javaPackage() {
    Matcher declaration = PACKAGE.matcher(code);
    return declaration.find() ? declaration.group(1) : "";
  }
}

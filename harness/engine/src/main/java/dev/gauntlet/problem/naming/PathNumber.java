package dev.gauntlet.problem.naming;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A number in a name that is in the range of BOJ's ids, and the words around it.
 *
 * @param index its place among the name's tokens
 */
record PathNumber(PathName name, int index) {
  private static final int MIN_ID = 1000;
  private static final int MAX_ID = 35_999;

  private static final String TIER = "bronze|silver|gold|platinum|diamond|ruby|브론즈|실버|골드|플래티넘|플레";
  private static final String NEUTRAL_WORD = "main|no|num|n|q|problem|prob|문제";
  private static final String TIME_BEFORE = "week|wk|day|year|date|month|season|round|주차";
  private static final String TIME_AFTER = "(년|월|일|주차|회차|학년도|번대)(도|차)?";
  private static final Pattern FULL_DATE =
      Pattern.compile("20[12][0-9][-._ ](0[1-9]|1[0-2])[-._ ]?[0-3][0-9](?![0-9])");
  private static final Pattern MONTH_AND_DAY = Pattern.compile("1[0-2](0[1-9]|[12][0-9]|3[01])");
  private static final Pattern YEAR = Pattern.compile("20(1[5-9]|2[0-9]|30)");
  private static final Pattern YEAR_AND_MONTH = Pattern.compile("2[0-9](0[1-9]|1[0-2])");
  private static final Pattern LEETCODE_SLUG = Pattern.compile("[0-9]{4}(-[a-z]+){2,}.*");

  static List<PathNumber> in(PathName name) {
    return IntStream.range(0, name.tokens().size())
        .filter(index -> name.word(index).matches("0{0,4}[0-9]{4,5}"))
        .mapToObj(index -> new PathNumber(name, index))
        .filter(number -> number.value() >= MIN_ID && number.value() <= MAX_ID)
        .filter(number -> !number.isPlainlyTime())
        .toList();
  }

  int value() {
    return Integer.parseInt(digits());
  }

  private String digits() {
    return name.word(index);
  }

  private boolean isPlainlyTime() {
    Matcher date = FULL_DATE.matcher(name.text());
    return name.word(index - 1).matches(TIME_BEFORE)
        || (name.isJoined(index + 1) && name.word(index + 1).matches(TIME_AFTER))
        || date.region(name.tokens().get(index).start(), name.text().length()).lookingAt();
  }

  /** Whether BOJ's name comes directly before it, as in BOJ_1753 and BOJ_G4_1753, or after it. */
  boolean isLabelledBoj() {
    int before = isTierAt(index - 2) ? index - 3 : index - 1;
    return name.isBojAt(before)
        || (name.isBojAt(index + 1) && index + 2 == name.tokens().size() && !mayBeDate());
  }

  /** Whether it has a sign that only BOJ's solutions have: B, Main, or a tier such as G4. */
  boolean hasBojHint() {
    return name.word(index - 1).matches("b|main|" + TIER)
        || isTierAt(index - 2)
        || isTierAt(index + 1);
  }

  /** After the number, s1 is no tier, since it also means a first solution. */
  private boolean isTierAt(int at) {
    return name.word(at).matches("[bsgp]|" + TIER)
        && name.word(at + 1).matches("[1-5]|i{1,3}|iv|v")
        && (at < index || !name.tokens().get(at).group().equals("s"));
  }

  /** Whether no word follows it. */
  boolean hasNoTitle() {
    return IntStream.range(index + 1, name.tokens().size())
        .allMatch(i -> name.word(i).matches("[0-9]+"));
  }

  boolean mayBeYear() {
    return YEAR.matcher(digits()).matches();
  }

  boolean mayBeDate() {
    return mayBeYear() || MONTH_AND_DAY.matcher(digits()).matches() || digits().length() > 5;
  }

  /** Folders are also named after a month, as 2407 is, or after a range of ids, as 11000 is. */
  boolean mayBeGroupFolder() {
    return hasNoTitle()
        && (mayBeDate() || YEAR_AND_MONTH.matcher(digits()).matches() || value() % 1000 == 0);
  }

  /** Returns what else the number may be, if nothing in the path says that it is BOJ's. */
  Optional<String> otherMeaning() {
    String before = name.word(index - 1);
    if (mayBeDate()) {
      return Optional.of("a date");
    }
    boolean unknownPrefix = before.matches("[a-z]+") && !before.matches(NEUTRAL_WORD);
    boolean codeforcesLetter = name.isJoined(index + 1) && name.word(index + 1).matches("[a-h]");
    return unknownPrefix
            || codeforcesLetter
            || isProgrammersId()
            || LEETCODE_SLUG.matcher(name.text()).matches()
        ? Optional.of("another judge's number")
        : Optional.empty();
  }

  /** Programmers has few ids that are as small as BOJ's, but they are much used. */
  boolean isProgrammersId() {
    int id = value();
    return (id >= 1829 && id <= 1845)
        || (id >= 12899 && id <= 12987)
        || (id >= 17676 && id <= 17687);
  }

  /** Returns a wildcard pattern for names like this one. */
  String pattern() {
    boolean afterWord = name.word(index - 1).matches("[a-z]+");
    int start = name.tokens().get(index).start();
    int from = afterWord ? name.tokens().get(index - 1).start() : Math.max(0, start - 1);
    String prefix = name.text().substring(from, start).replaceAll("[^\\w .#\\[(-]", "*");
    return ((from > 0 ? "*" : "") + prefix + "{number}*").replaceAll("\\*+", "*");
  }
}

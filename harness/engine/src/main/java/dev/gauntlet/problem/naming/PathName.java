package dev.gauntlet.problem.naming;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The name of one folder, or of a file without its extension, split into words and numbers. */
record PathName(String text, List<MatchResult> tokens) {
  private static final Pattern TOKEN =
      Pattern.compile("[0-9]+|[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[\\p{L}&&[^A-Za-z]]+");
  private static final Pattern BOJ =
      Pattern.compile("boj|bj|b(ae|ea|a|e)c?kj(oo|u|o)n|baek|acmicpc|백준.*");
  private static final Pattern OTHER_JUDGE =
      Pattern.compile(
          "swea|swexpert.*|program+ers?|pgs|pgms?|psg|prg|prgms|pccp|pcce|kakao|leet(code)?|jungol|jol"
              + "|codeforces|atcoder|codeup|codetree|softeer|algospot|hackerrank|codility|goorm"
              + "|usaco|cses|uva|poj|hdu|spoj|luogu|acwing|aoj|timus|euler|kattis|dmoj|inflearn"
              + "|프로그래머스.*|프로그래머|프그|정올|코드트리|코드업|소프티어|리트코드|릿코드|카카오|인프런");

  /** These are also initials and parts of titles, so they count only alone or before a number. */
  private static final Pattern SHORT_OTHER_JUDGE = Pattern.compile("sw|sea|pg|pro|lc|cf|ct");

  /** The difficulty of Programmers or SWEA, next to the number. */
  private static final Pattern OTHER_LEVEL =
      Pattern.compile(
          "(?i)(?<![a-z])(lv|l|level|d)[ ._]?[0-8][^a-z0-9]+q?[0-9]{4}|[0-9]{4}_d[1-8](?![0-9])");

  /** Which judge the words of a name mention. */
  enum Site {
    NONE,
    BOJ,
    OTHER
  }

  /** NFKC joins the Hangul that macOS splits, and undoes BaekjoonHub's full-width characters. */
  static PathName of(String name) {
    String text = Normalizer.normalize(name, Normalizer.Form.NFKC);
    return new PathName(text, TOKEN.matcher(text).results().toList());
  }

  /** Returns a token in lower case, or an empty text if there is none at that index. */
  String word(int index) {
    return index < 0 || index >= tokens.size()
        ? ""
        : tokens.get(index).group().toLowerCase(Locale.ROOT);
  }

  /** Whether nothing stands between this token and the one before it. */
  boolean isJoined(int index) {
    return index > 0
        && index < tokens.size()
        && tokens.get(index - 1).end() == tokens.get(index).start();
  }

  /** Whether the word that ends at this index means BOJ. "BaekJoon" is two tokens. */
  boolean isBojAt(int index) {
    return endsIn(BOJ, index);
  }

  private boolean endsIn(Pattern words, int index) {
    return words.matcher(word(index)).matches()
        || words.matcher(word(index - 1) + word(index)).matches();
  }

  /** A name that mentions BOJ and another judge is the other's, since it may hold either. */
  Site site() {
    Site site = Site.NONE;
    for (int i = 0; i < tokens.size(); i++) {
      boolean standsOut = tokens.size() == 1 || word(i + 1).matches("[0-9]{4,}");
      if (endsIn(OTHER_JUDGE, i) || (standsOut && SHORT_OTHER_JUDGE.matcher(word(i)).matches())) {
        return Site.OTHER;
      }
      if (isBojAt(i)) {
        site = Site.BOJ;
      }
    }
    return site == Site.NONE && OTHER_LEVEL.matcher(text).find() ? Site.OTHER : site;
  }
}

package dev.gauntlet.grade.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.io.Glob;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Shares a student's files out among the problems of an assignment. It never guesses. */
public final class ProblemMatcher {
  /** How a note starts that asks the instructor to decide. */
  public static final String AMBIGUOUS = "ambiguous: ";

  /** Canvas turns a second Main.java into Main-1.java. */
  private static final Pattern REUSED = Pattern.compile("^([^/]+?)-\\d{1,2}(\\.[^/]+)");

  private static final Pattern WORD =
      Pattern.compile("\\d+|\\p{Lu}+(?!\\p{Ll})|\\p{Lu}?[\\p{L}&&\\P{Lu}]+");
  private static final Pattern NUMBER = Pattern.compile("\\d{3,}");

  private final List<Wanted> problems;

  /** A problem, with the instructor's patterns for its files. */
  public record Wanted(String id, String title, List<String> globs) {}

  /** The files for one problem, by relative name. If there are none, a note says why. */
  public record Share(SortedMap<String, byte[]> files, List<String> notes) {}

  public ProblemMatcher(List<Wanted> problems) {
    this.problems = List.copyOf(problems);
  }

  /** One share for every problem, by id. */
  public Map<String, Share> share(Contents contents) {
    Map<SentFile, List<String>> owners = new LinkedHashMap<>();
    contents.files().forEach(file -> owners.put(file, owners(file.path())));
    List<SentFile> loose = having(owners, List::isEmpty);
    Map<String, Share> shares = new LinkedHashMap<>();
    for (Wanted problem : problems) {
      List<String> notes = new ArrayList<>(contents.notes());
      List<SentFile> own = having(owners, List.of(problem.id())::equals);
      if (own.isEmpty() && problems.size() == 1) {
        own.addAll(loose);
      } else {
        addHelpers(own, loose);
      }
      List<SentFile> torn = having(owners, ids -> ids.size() > 1 && ids.contains(problem.id()));
      for (SentFile file : torn.subList(0, Math.min(3, torn.size()))) {
        notes.add(
            AMBIGUOUS
                + "%s could be for %s; settle it with --match"
                    .formatted(file.path(), String.join(" or ", owners(file.path()))));
      }
      if (own.isEmpty() && !loose.isEmpty()) {
        notes.add(
            AMBIGUOUS
                + "no file is named after this problem, and %s after none; settle it with --match"
                    .formatted(Unpacker.some(loose.stream().map(SentFile::path).toList())));
      } else if (own.isEmpty() && notes.isEmpty()) {
        notes.add("no file for this problem");
      }
      shares.put(problem.id(), new Share(tidy(own, notes), notes));
    }
    return shares;
  }

  private static List<SentFile> having(
      Map<SentFile, List<String>> owners, Predicate<List<String>> test) {
    List<SentFile> files = new ArrayList<>();
    owners.forEach(
        (file, ids) -> {
          if (test.test(ids)) {
            files.add(file);
          }
        });
    return files;
  }

  /** A pattern outranks a name, an id outranks a title, and an inner name an outer one. */
  private List<String> owners(String path) {
    String unnumbered = REUSED.matcher(path).replaceFirst("$1$2");
    List<String> ids =
        where(p -> p.globs().stream().anyMatch(glob -> Glob.anywhere(glob).matches(path)));
    if (ids.isEmpty()) {
      ids =
          where(p -> p.globs().stream().anyMatch(glob -> Glob.anywhere(glob).matches(unnumbered)));
    }
    String[] steps = path.split("/");
    for (int i = steps.length - 1; i >= 0 && ids.isEmpty() && problems.size() > 1; i--) {
      String step = i == steps.length - 1 ? Names.stem(steps[i]) : steps[i];
      ids = where(p -> words(step).equals(words(p.id())));
      if (ids.isEmpty()) {
        ids = where(p -> mentions(step, p.id()) || sharesNumber(step, p.id()));
      }
      if (ids.isEmpty()) {
        ids = where(p -> mentions(step, p.title()));
      }
    }
    return ids;
  }

  private List<String> where(Predicate<Wanted> test) {
    return problems.stream().filter(test).map(Wanted::id).toList();
  }

  /** Whether a run of the name's words spells the phrase: p1 is in "hw_P1" and not in "p10". */
  private static boolean mentions(String name, String phrase) {
    String wanted = String.join("", words(phrase));
    List<String> words = words(name);
    for (int from = 0; from < words.size(); from++) {
      StringBuilder run = new StringBuilder();
      for (int to = from; to < words.size() && run.length() < wanted.length(); to++) {
        if (wanted.contentEquals(run.append(words.get(to)))) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean sharesNumber(String name, String id) {
    return NUMBER.matcher(id).results().anyMatch(number -> words(name).contains(number.group()));
  }

  private static List<String> words(String text) {
    return WORD.matcher(text).results().map(word -> Names.lower(word.group())).toList();
  }

  /** A file of no problem joins those whose code uses its name without declaring it. */
  private static void addHelpers(List<SentFile> own, List<SentFile> loose) {
    Map<String, List<SentFile>> unused = new HashMap<>();
    for (SentFile file : loose) {
      unused.computeIfAbsent(Names.stem(plainPath(file)), k -> new ArrayList<>()).add(file);
    }
    for (int i = 0; i < own.size() && !unused.isEmpty(); i++) {
      Set<String> used = new HashSet<>();
      String previous = "";
      for (String word : new String(own.get(i).bytes(), UTF_8).split("[^\\p{L}\\d_]+")) {
        if (Set.of("class", "struct", "record", "interface", "enum", "int").contains(previous)) {
          unused.remove(word);
        }
        used.add(word);
        previous = word;
      }
      used.retainAll(unused.keySet());
      used.stream().sorted().map(unused::remove).forEach(own::addAll);
    }
  }

  /** Drops superseded uploads, second copies, and the folders that every file lies in. */
  private static SortedMap<String, byte[]> tidy(List<SentFile> own, List<String> notes) {
    List<SentFile> newestFirst = new ArrayList<>(own);
    newestFirst.sort(Comparator.comparingLong(SentFile::upload).reversed());
    Map<String, Long> uploads = new HashMap<>();
    Set<ByteBuffer> seen = new HashSet<>();
    SortedMap<String, byte[]> files = new TreeMap<>();
    List<String> superseded = new ArrayList<>();
    for (SentFile file : newestFirst) {
      String path = plainPath(file);
      long newest = uploads.computeIfAbsent(path.split("/")[0], top -> file.upload());
      if (newest != file.upload()) {
        superseded.add(file.path());
      } else if (seen.add(ByteBuffer.wrap(file.bytes()))) {
        while (files.containsKey(path)) {
          path = "copy" + files.size() + "/" + path;
        }
        files.put(path, file.bytes());
      }
    }
    if (!superseded.isEmpty()) {
      notes.add("a later upload replaces " + Unpacker.some(superseded));
    }
    return withoutSharedFolders(files);
  }

  private static String plainPath(SentFile file) {
    Matcher reused = REUSED.matcher(file.path());
    return file.upload() > 0 ? reused.replaceFirst("$1$2") : file.path();
  }

  private static SortedMap<String, byte[]> withoutSharedFolders(SortedMap<String, byte[]> files) {
    if (files.isEmpty()) {
      return files;
    }
    String shared = files.firstKey();
    while (!shared.isEmpty() && !(shared.endsWith("/") && files.lastKey().startsWith(shared))) {
      shared = shared.substring(0, shared.length() - 1);
    }
    SortedMap<String, byte[]> shorter = new TreeMap<>();
    for (var file : files.entrySet()) {
      shorter.put(file.getKey().substring(shared.length()), file.getValue());
    }
    return shorter;
  }
}

package dev.gauntlet.grade.gradebook;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.grade.gradebook.Sheet.Row;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Who is in the class: a list of ids, or a gradebook from any site. */
public final class Roster {
  /** In the order of preference. All but the first one found give aliases. */
  private static final List<String> IDS =
      List.of(
          "id",
          "studentid",
          "sid",
          "userid",
          "학번",
          "idnumber",
          "studentnumber",
          "studentno",
          "matrikelnummer",
          "orgdefinedid",
          "sisuserid",
          "identifier",
          "username",
          "login",
          "sisloginid",
          "netid",
          "아이디",
          "githubusername",
          "email",
          "emailaddress",
          "이메일");

  private static final List<String> NAMES =
      List.of("name", "fullname", "student", "studentname", "이름", "성명", "nom", "nombre", "nome");
  private static final Set<String> YES = Set.of("yes", "y", "true", "1", "late", "x");
  private static final Set<String> NO = Set.of("no", "n", "false", "0");

  /** Moodle's "Participant 5521", in any language. */
  private static final Pattern PARTICIPANT =
      Pattern.compile("\\p{L}[\\p{L}\\p{M}/()*:. -]*?\\h?(\\d+)");

  private static final Pattern ROUNDED = Pattern.compile("\\d[.,]\\d+[Ee]\\+\\d+");
  private static final Pattern MOODLE_LATE = Pattern.compile("(?i)submitted.*\\blate\\b.*");

  private final Sheet sheet;
  private final boolean moodle;
  private final Map<Row, Student> students = new LinkedHashMap<>();
  private final Map<String, List<Student>> byId = new HashMap<>();
  private final Map<String, List<Student>> byLooseId = new HashMap<>();
  private final Map<String, List<Student>> byAlias = new HashMap<>();
  private final Map<String, List<Student>> byName = new HashMap<>();

  private Roster(Sheet sheet) {
    this.sheet = sheet;
    List<Row> body = sheet.body();
    moodle = !body.isEmpty() && isWorksheet(sheet.header(), body.get(0));
    int idColumn = moodle ? identifier(sheet.header()) : sheet.column(IDS);
    Columns columns =
        new Columns(
            idColumn,
            sheet.column(NAMES),
            sheet.column(List.of("firstname", "givenname", "vorname", "prénom")),
            sheet.column(List.of("lastname", "surname", "familyname", "nachname")),
            sheet.column(List.of("late")),
            moodle ? sheet.column(List.of("status")) : -1,
            sheet.columns(name -> IDS.contains(Sheet.key(name))));
    boolean canvas = isCanvas();
    for (Row row : body) {
      if (!row.cell(idColumn).isEmpty()) {
        add(row, student(row, columns));
      } else if (!canvas || !students.isEmpty()) {
        // Only Canvas has rows of its own without an id, and only above the students.
        throw new BadInputException(
            sheet.place(row),
            "this row has nothing under '" + sheet.header().cell(idColumn) + "'",
            "Give the student an id, or delete the row.");
      }
    }
    if (students.isEmpty()) {
      throw new BadInputException(
          sheet.place(sheet.header()), "there is no student below the header", "");
    }
  }

  private record Columns(
      int id, int name, int first, int last, int late, int status, List<Integer> aliases) {}

  public static Roster read(Path file) {
    return new Roster(
        Sheet.read(
            file,
            Roster::findHeader,
            "Give a Canvas or Moodle export, or a CSV file whose header has 'id' and 'name'."));
  }

  public List<Student> students() {
    return students.values().stream().distinct().toList();
  }

  /** By id, else by another id or the email. More than one means that the roster cannot tell. */
  public List<Student> withId(String id, String email) {
    return Stream.of(
            byId.get(id),
            byLooseId.get(loose(id)),
            byAlias.get(loose(id)),
            byAlias.get(loose(email)))
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(List.of());
  }

  /** Those whose name has these words, in any order or run together as Canvas does. */
  public List<Student> named(String name) {
    return byName.getOrDefault(nameKeys(name).get(0), List.of());
  }

  Sheet sheet() {
    return sheet;
  }

  public boolean isMoodle() {
    return moodle;
  }

  public boolean isCanvas() {
    return sheet.header().keys().containsAll(List.of("student", "id"));
  }

  @Nullable Student at(Row row) {
    return students.get(row);
  }

  /** A title such as "ID" alone may stand above the header, so the widest candidate wins. */
  private static OptionalInt findHeader(List<Row> rows) {
    List<Integer> used =
        IntStream.range(0, rows.size())
            .filter(i -> !rows.get(i).isBlank())
            .limit(30)
            .boxed()
            .toList();
    int best = -1;
    for (int n = 0; n < used.size(); n++) {
      Row row = rows.get(used.get(n));
      if (row.keys().stream().anyMatch(IDS::contains)
          || (best < 0 && n + 1 < used.size() && isWorksheet(row, rows.get(used.get(n + 1))))) {
        best = best < 0 || filled(row) > filled(rows.get(best)) ? used.get(n) : best;
      }
    }
    return best < 0 ? OptionalInt.empty() : OptionalInt.of(best);
  }

  private static long filled(Row row) {
    return row.keys().stream().filter(key -> !key.isEmpty()).count();
  }

  private static int identifier(Row row) {
    if (row.keys().contains("identifier")) {
      return row.keys().indexOf("identifier");
    }
    return IntStream.range(0, row.cells().size())
        .filter(i -> !row.cell(i).isEmpty())
        .findFirst()
        .orElse(0);
  }

  private static boolean isWorksheet(Row header, Row first) {
    int column = identifier(header);
    String key = Sheet.key(header.cell(column));
    boolean spaced = first.cell(column).matches(".*[\\h/\\P{ASCII}].*");
    return PARTICIPANT.matcher(first.cell(column)).matches()
        && !PARTICIPANT.matcher(header.cell(column)).matches()
        && (key.equals("identifier") ? spaced : spaced && filled(header) >= 5)
        && !NAMES.contains(key);
  }

  private Student student(Row row, Columns columns) {
    String id = unwrap(row.cell(columns.id()));
    if (ROUNDED.matcher(id).matches()) {
      throw new BadInputException(
          sheet.place(row),
          "a spreadsheet has rounded the id to " + id,
          "Export the file again, and format the column as text if you edit it.");
    }
    Matcher participant = PARTICIPANT.matcher(id);
    if (moodle && participant.matches()) {
      id = participant.group(1);
    }
    String name = row.cell(columns.name());
    if (columns.first() >= 0 && (columns.last() >= 0 || !name.isEmpty())) {
      name =
          (row.cell(columns.first())
                  + " "
                  + (columns.last() >= 0 ? row.cell(columns.last()) : name))
              .strip();
    } else if (name.isEmpty() && moodle && !row.cell(columns.id() + 1).contains("@")) {
      name = row.cell(columns.id() + 1);
    }
    List<String> aliases = new ArrayList<>();
    for (int i = 0; i < row.cells().size(); i++) {
      String cell = unwrap(row.cell(i));
      if (cell.matches("[^@\\s]+@[^@\\s]+")) {
        aliases.addAll(List.of(cell, cell.substring(0, cell.indexOf('@'))));
      } else if (i != columns.id() && columns.aliases().contains(i) && !cell.isEmpty()) {
        aliases.add(cell);
      }
    }
    return new Student(
        id, composed(name.replaceAll("[\\h\\v]+", " ")), aliases, late(row, columns));
  }

  private @Nullable Boolean late(Row row, Columns columns) {
    String said = row.cell(columns.late()).toLowerCase(Locale.ROOT);
    if (said.isEmpty()) {
      return MOODLE_LATE.matcher(row.cell(columns.status())).matches() ? Boolean.TRUE : null;
    }
    if (!YES.contains(said) && !NO.contains(said)) {
      throw new BadInputException(
          sheet.place(row),
          "'" + said + "' under 'late' is neither yes nor no",
          "Write yes or no, or leave the cell empty.");
    }
    return YES.contains(said);
  }

  private void add(Row row, Student student) {
    List<Student> same = byId.getOrDefault(student.id(), List.of());
    if (!same.isEmpty() && !same.get(0).name().equals(student.name())) {
      throw new BadInputException(
          sheet.place(row),
          "the id %s is given to both '%s' and '%s'"
              .formatted(student.id(), same.get(0).name(), student.name()),
          "Give each student an id of their own.");
    }
    students.put(row, same.isEmpty() ? student : same.get(0));
    if (same.isEmpty()) {
      index(byId, student.id(), student);
      index(byLooseId, loose(student.id()), student);
      student.aliases().stream()
          .map(Roster::loose)
          .distinct()
          .forEach(a -> index(byAlias, a, student));
      nameKeys(student.name()).forEach(key -> index(byName, key, student));
    }
  }

  private static void index(Map<String, List<Student>> index, String key, Student student) {
    if (!key.isEmpty()) {
      index.computeIfAbsent(key, k -> new ArrayList<>()).add(student);
    }
  }

  /** Undoes how spreadsheets and Brightspace dress an id: ="007", '007, #007, 7.0 and 4,711. */
  private static String unwrap(String cell) {
    String id = cell.replaceFirst("^=\"(.*)\"$", "$1").replaceFirst("^['#]", "");
    if (id.matches("\\d{1,3}([,\\h]\\d{3})+")) {
      return id.replaceAll("\\D", "");
    }
    return composed(id.replaceFirst("^(\\d+)[.,]00?$", "$1"));
  }

  /** Spreadsheets drop leading zeros, and people change case. */
  private static String loose(String id) {
    return id.toLowerCase(Locale.ROOT).replaceFirst("^0+(?=\\d+$)", "");
  }

  /** The words run together: sorted, as written, and with the last one first. */
  private static List<String> nameKeys(String name) {
    List<String> words = Arrays.asList(name.toLowerCase(Locale.ROOT).split("[^\\p{L}\\p{N}]+"));
    String sorted = words.stream().sorted().collect(Collectors.joining());
    String written = String.join("", words);
    Collections.rotate(words, 1);
    return Stream.of(sorted, written, String.join("", words)).distinct().toList();
  }

  private static String composed(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFC);
  }
}

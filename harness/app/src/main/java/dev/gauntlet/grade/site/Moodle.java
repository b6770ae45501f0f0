package dev.gauntlet.grade.site;

import dev.gauntlet.grade.files.CsvTable;
import dev.gauntlet.grade.files.CsvTable.Row;
import dev.gauntlet.grade.files.FileEntry;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Moodle. An entry is named {@code Jane Doe_5521_assignsubmission_file}, where 5521 is the
 * participant's number. It is a folder, or a file whose own name follows after an underscore.
 */
record Moodle() implements CourseSite {
  private static final Pattern ENTRY =
      Pattern.compile("(?s)(?<name>.*?)_(?<number>\\d+)_assignsubmission_[a-z]+(?:_(?<file>.*))?");

  /** "Participant 5521", in any language. */
  private static final Pattern PARTICIPANT =
      Pattern.compile("\\p{L}[\\p{L}\\p{M}/()*:. -]*?\\h?(\\d+)");

  private static final Pattern LATE_STATUS = Pattern.compile("(?i)submitted.*\\blate\\b.*");
  private static final Pattern FEEDBACK_HEADER =
      Pattern.compile("feedback|피드백|フィードバック|retroalimentaci|commentaires|反馈");
  private static final int MIN_WORKSHEET_COLUMNS = 5;

  @Override
  public String name() {
    return "Moodle";
  }

  @Override
  public boolean isUpload(FileEntry entry) {
    return ENTRY.matcher(entry.name()).matches();
  }

  @Override
  public List<Upload> uploads(List<FileEntry> entries, ZoneId zone) {
    List<Upload> uploads = new ArrayList<>();
    for (FileEntry entry : entries) {
      Matcher parts = ENTRY.matcher(entry.name());
      if (parts.matches()) {
        Sender sender = new Sender(parts.group("number"), parts.group("name"));
        uploads.add(new Upload(entry, sender, parts.group("file"), null));
      }
    }
    return uploads;
  }

  /** The headers are translated, so the worksheet is recognised by its first participant. */
  @Override
  public boolean isGradebook(Row header, Row firstRow) {
    int column = identifierColumn(header);
    String key = CsvTable.key(header.cell(column));
    // A login such as "kim42" fits PARTICIPANT too, but it is one word in ASCII.
    boolean isPhrase = firstRow.cell(column).matches(".*[\\h/\\P{ASCII}].*");
    return isPhrase
        && PARTICIPANT.matcher(firstRow.cell(column)).matches()
        && !PARTICIPANT.matcher(header.cell(column)).matches()
        && (key.equals("identifier") || header.filledCells() >= MIN_WORKSHEET_COLUMNS)
        && !GradebookLayout.NAME_HEADERS.contains(key);
  }

  @Override
  public GradebookLayout gradebookLayout(CsvTable table) {
    return new Worksheet(table);
  }

  private static int identifierColumn(Row header) {
    List<String> keys = header.keys();
    String first = keys.stream().filter(key -> !key.isEmpty()).findFirst().orElse("");
    return keys.indexOf(keys.contains("identifier") ? "identifier" : first);
  }

  /** The offline grading worksheet. Moodle translates its headers, but keeps their order. */
  private static final class Worksheet extends GradebookLayout {
    private final int statusColumn;

    Worksheet(CsvTable table) {
      super(table, identifierColumn(table.header()));
      statusColumn = table.column("status");
    }

    @Override
    public String id(Row row) {
      Matcher participant = PARTICIPANT.matcher(super.id(row));
      return participant.matches() ? participant.group(1) : super.id(row);
    }

    @Override
    public String name(Row row) {
      String next = row.cell(idColumn + 1);
      return super.name(row).isEmpty() && !next.contains("@") ? next : super.name(row);
    }

    @Override
    public boolean isMarkedLate(Row row) {
      return LATE_STATUS.matcher(row.cell(statusColumn)).matches();
    }

    @Override
    public int scoreColumn() {
      return super.scoreColumn() >= 0 ? super.scoreColumn() : Math.max(-1, maximumColumn() - 1);
    }

    @Override
    public Optional<CsvTable.Field> pointsPossible(int column) {
      int maximum = maximumColumn();
      return table.body().stream()
          .filter(row -> !row.cell(maximum).isEmpty())
          .findFirst()
          .map(row -> table.field(row, maximum));
    }

    @Override
    public List<Integer> commentColumns() {
      return table.columns(header -> FEEDBACK_HEADER.matcher(CsvTable.key(header)).find());
    }

    /**
     * The maximum grade is the same number in every row. It stands between the grade and the word
     * that says whether the grade can be changed.
     */
    private int maximumColumn() {
      int named = table.column("maximumgrade");
      List<Row> body = table.body();
      for (int i = 2; named < 0 && i < table.width(); i++) {
        int column = i;
        String first = body.get(0).cell(column);
        if (first.matches("\\d+[.,]\\d+|\\d{1,4}")
            && body.stream().allMatch(row -> row.cell(column).equals(first))
            && body.get(0).cell(column + 1).matches("\\p{L}+")
            && body.stream().allMatch(row -> row.cell(column - 1).matches("[-\\d.,]*"))) {
          return column;
        }
      }
      return named;
    }
  }
}

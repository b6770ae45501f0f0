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
 * Canvas. An entry is named {@code doejane_LATE_4711_90210_Main.java}: the student, an optional
 * late mark, the user id, the attachment id and the file's own name.
 */
record Canvas() implements CourseSite {
  private static final Pattern ENTRY =
      Pattern.compile(
          "(?s)(?<name>.*?)_(?<late>LATE_|late_)?(?<user>\\d+)_"
              + "(?:(?<attachment>\\d{1,18})_(?<file>.+)|(?<page>(?:text|link)\\.html))");

  @Override
  public String name() {
    return "Canvas";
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
        String name = parts.group("name").equals("anon") ? "" : parts.group("name");
        boolean isFile = parts.group("file") != null;
        uploads.add(
            new Upload(
                entry,
                new Sender(parts.group("user"), name),
                parts.group(isFile ? "file" : "page"),
                null,
                parts.group("late") != null,
                isFile ? Long.parseLong(parts.group("attachment")) : 0));
      }
    }
    return uploads;
  }

  @Override
  public Lateness lateness() {
    return Lateness.LATE_MARK;
  }

  @Override
  public boolean isGradebook(Row header, Row firstRow) {
    return header.keys().containsAll(List.of("student", "id"));
  }

  @Override
  public GradebookLayout gradebookLayout(CsvTable table) {
    return new Export(table);
  }

  /** The gradebook export. Above the students are Canvas's own rows, which have no id. */
  private static final class Export extends GradebookLayout {
    private final List<Row> ownRows;

    Export(CsvTable table) {
      super(table);
      ownRows = table.body().stream().takeWhile(row -> row.cell(idColumn).isEmpty()).toList();
    }

    @Override
    public List<Row> studentRows() {
      return table.body().subList(ownRows.size(), table.body().size());
    }

    @Override
    public int scoreColumn() {
      return assignmentColumns().size() == 1 ? assignmentColumns().get(0) : -1;
    }

    /** The row "Points Possible" may be below an unlabelled row that says how grades are posted. */
    @Override
    public Optional<CsvTable.Field> pointsPossible(int column) {
      return ownRows.stream()
          .filter(row -> !row.cell(0).isEmpty() || row.cell(column).matches("\\d.*"))
          .filter(row -> !row.cell(column).isEmpty())
          .findFirst()
          .map(row -> table.field(row, column));
    }
  }
}

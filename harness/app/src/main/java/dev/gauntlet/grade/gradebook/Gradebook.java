package dev.gauntlet.grade.gradebook;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Suggestions;
import dev.gauntlet.grade.gradebook.Sheet.Row;
import dev.gauntlet.grade.result.Points;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The instructor's own export, to be filled in. A cell without a new score is never touched. */
public final class Gradebook {
  private static final Pattern ASSIGNMENT = Pattern.compile("(?s)(.*) ?[(（]\\d+[)）]");
  private static final Pattern NUMBER = Pattern.compile("\\d+([.,]\\d+)?([Ee][-+]?\\d{1,2})?");
  private static final Pattern FEEDBACK =
      Pattern.compile("feedback|피드백|フィードバック|retroalimentaci|commentaires|反馈");
  private static final List<String> GRADE = List.of("grade", "score", "points", "성적", "점수");
  private static final String SIGNATURE = "Gauntlet: ";

  private final Roster roster;
  private final Sheet sheet;
  private final int maximumColumn;
  private final int column;
  private final Optional<Row> pointsRow;
  private final double outOf;

  /** A student's total, and one line about it for sites that take a comment. */
  public record Mark(double score, double maxScore, String comment) {}

  private Gradebook(Roster roster, @Nullable String wanted) {
    this.roster = roster;
    sheet = roster.sheet();
    maximumColumn = roster.isMoodle() ? moodleMaximum() : -1;
    column = wanted == null ? obviousColumn() : namedColumn(wanted);
    pointsRow =
        sheet.body().stream()
            .filter(row -> roster.at(row) == null && !row.cell(column).isEmpty())
            // The row above it, if any, tells how grades are posted, and has no label.
            .filter(row -> !row.cell(0).isEmpty() || NUMBER.matcher(row.cell(column)).matches())
            .findFirst();
    outOf = fullMarks();
  }

  /** {@code column} names the column to fill; null will do where only one could be meant. */
  public static Gradebook read(Path file, @Nullable String column) {
    return new Gradebook(Roster.read(file), column);
  }

  public Roster roster() {
    return roster;
  }

  public String columnName() {
    return sheet.header().cell(column);
  }

  /** The file with these students' marks, scaled to the points that the site gives the task. */
  public byte[] fill(Map<Student, Mark> marks) {
    List<Integer> comments =
        sheet.columns(name -> roster.isMoodle() && FEEDBACK.matcher(Sheet.key(name)).find());
    boolean decimalComma = usesDecimalComma();
    return sheet.write(
        row -> {
          Student student = roster.at(row);
          Mark mark = student == null ? null : marks.get(student);
          if (mark == null) {
            return row.cells();
          }
          List<String> cells = new ArrayList<>(row.cells());
          while (cells.size() < sheet.width()) {
            cells.add("");
          }
          String score = scaled(mark);
          cells.set(column, decimalComma ? score.replace('.', ',') : score);
          for (int comment : comments) {
            if (row.cell(comment).isEmpty() || row.cell(comment).startsWith(SIGNATURE)) {
              cells.set(comment, SIGNATURE + mark.comment());
            }
          }
          return cells;
        });
  }

  private String scaled(Mark mark) {
    boolean scale = outOf > 0 && mark.maxScore() > 0;
    return Points.text(scale ? mark.score() * outOf / mark.maxScore() : mark.score());
  }

  /** The site's full marks, or 0 if it does not say. */
  private double fullMarks() {
    Row source =
        pointsRow
            .or(
                () ->
                    sheet.body().stream()
                        .filter(row -> !row.cell(maximumColumn).isEmpty())
                        .findFirst())
            .orElse(sheet.header());
    String cell =
        Normalizer.normalize(
            source.cell(pointsRow.isPresent() ? column : maximumColumn), Normalizer.Form.NFKC);
    if (cell.matches("[1-9]\\d{0,2}[.,]\\d{3}")) {
      throw new BadInputException(
          sheet.place(source),
          "the full marks '" + cell + "' could have a decimal or a thousands separator",
          "Write the number without a thousands separator, and with two decimals at most.");
    }
    if (!cell.isEmpty() && !NUMBER.matcher(cell).matches()) {
      throw new BadInputException(
          sheet.place(source),
          "the full marks '" + cell + "' are not a number",
          "Write them as 100.");
    }
    return cell.isEmpty() ? 0 : Double.parseDouble(cell.replace(',', '.'));
  }

  /** As the file's own numbers do; where it has none, as its delimiter suggests. */
  private boolean usesDecimalComma() {
    return sheet.body().stream()
        .flatMap(row -> row.cells().stream())
        .map(String::strip)
        .filter(cell -> cell.matches("\\d+[.,]\\d{1,2}"))
        .findFirst()
        .map(cell -> cell.contains(","))
        .orElse(sheet.delimiter() == ';');
  }

  /**
   * Moodle translates its headers but keeps their order: the grade, the maximum (the same number in
   * every row), and then whether the grade can be changed (a word).
   */
  private int moodleMaximum() {
    int named = sheet.column(List.of("maximumgrade"));
    List<Row> body = sheet.body();
    for (int i = 2; named < 0 && i < sheet.width(); i++) {
      int at = i;
      String first = body.get(0).cell(i);
      if (first.matches("\\d+[.,]\\d+|\\d{1,4}")
          && body.stream().allMatch(row -> row.cell(at).equals(first))
          && body.get(0).cell(i + 1).matches("\\p{L}+")
          && body.stream().allMatch(row -> row.cell(at - 1).matches("[-\\d.,]*"))) {
        return i;
      }
    }
    return named;
  }

  private int obviousColumn() {
    List<Integer> assignments = sheet.columns(name -> ASSIGNMENT.matcher(name).matches());
    if (roster.isCanvas() && assignments.size() == 1) {
      return assignments.get(0);
    }
    int named = roster.isCanvas() ? -1 : sheet.column(GRADE);
    if (named >= 0 || maximumColumn > 0) {
      return named >= 0 ? named : maximumColumn - 1;
    }
    throw new BadInputException(
        sheet.place(sheet.header()),
        "cannot tell which column takes the scores",
        "Name it with --column. " + Suggestions.among("", names(assignments)));
  }

  private int namedColumn(String wanted) {
    String key = Sheet.key(wanted);
    List<Integer> found = sheet.columns(wanted::equals);
    if (found.isEmpty()) {
      found =
          sheet.columns(name -> Sheet.key(name).equals(key) || Sheet.key(title(name)).equals(key));
    }
    if (found.size() == 1) {
      return found.get(0);
    }
    throw new BadInputException(
        sheet.place(sheet.header()),
        (found.isEmpty() ? "no column is" : "several columns are") + " named '" + wanted + "'",
        Suggestions.among(found.isEmpty() ? wanted : "", names(found)));
  }

  private static String title(String header) {
    return ASSIGNMENT.matcher(header).replaceFirst("$1");
  }

  /** The names of these columns, or of all if there are none. */
  private List<String> names(List<Integer> columns) {
    List<Integer> shown = columns.isEmpty() ? sheet.columns(name -> !name.isEmpty()) : columns;
    return shown.stream().map(sheet.header()::cell).toList();
  }
}

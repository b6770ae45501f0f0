package dev.gauntlet.grade.site;

import dev.gauntlet.grade.files.CsvTable;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A gradebook in which the header of each assignment states its points possible. */
final class PointsInHeaderLayout extends GradebookLayout {
  private final Pattern assignmentHeader;

  /** The pattern must have the groups "name" and "points". */
  PointsInHeaderLayout(CsvTable table, Pattern assignmentHeader) {
    super(table);
    this.assignmentHeader = assignmentHeader;
  }

  static boolean fits(CsvTable.Row header, Pattern assignmentHeader) {
    return header.keys().stream().anyMatch(ID_HEADERS::contains)
        && header.cells().stream().anyMatch(assignmentHeader.asMatchPredicate());
  }

  @Override
  public String assignmentName(String header) {
    return assignmentHeader.matcher(header).replaceFirst("${name}");
  }

  @Override
  public int scoreColumn() {
    return assignmentColumns().size() == 1 ? assignmentColumns().get(0) : super.scoreColumn();
  }

  @Override
  public Optional<CsvTable.Field> pointsPossible(int column) {
    CsvTable.Field header = table.field(table.header(), column);
    Matcher parts = assignmentHeader.matcher(header.text());
    return parts.matches()
        ? Optional.of(new CsvTable.Field(parts.group("points"), header.place()))
        : Optional.empty();
  }
}

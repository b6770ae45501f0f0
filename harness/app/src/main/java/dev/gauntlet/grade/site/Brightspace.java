package dev.gauntlet.grade.site;

import dev.gauntlet.grade.files.CsvTable;
import dev.gauntlet.grade.files.FileEntry;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Brightspace. An entry is named {@code 202020-29393 - Jane Doe - Sep 20, 2026 1035 PM}, where
 * 202020 is the user id. It is a folder, or a file whose own name follows after a dash.
 */
record Brightspace() implements CourseSite {
  private static final Pattern ENTRY =
      Pattern.compile(
          "(?s)(?<user>\\d+)-\\d+ - (?<name>.+?) - "
              + "(?<time>(?:\\S+ \\d+|\\d+ \\S+),? \\d{4} .+?)(?: - (?<file>.+))?");

  /** A gradebook's header, such as "HW1 Points Grade &lt;Numeric MaxPoints:10&gt;". */
  private static final Pattern ASSIGNMENT_HEADER =
      Pattern.compile("(?<name>.*) Points Grade <Numeric MaxPoints:(?<points>\\d[\\d.,]*).*");

  @Override
  public String name() {
    return "Brightspace";
  }

  @Override
  public boolean isUpload(FileEntry entry) {
    return ENTRY.matcher(entry.name()).matches();
  }

  @Override
  public boolean isIndex(FileEntry entry) {
    return entry.name().equals("index.html");
  }

  @Override
  public List<Upload> uploads(List<FileEntry> entries, DownloadContext context) {
    List<Upload> uploads = new ArrayList<>();
    for (FileEntry entry : entries) {
      Matcher parts = ENTRY.matcher(entry.name());
      if (parts.matches()) {
        Sender sender = new Sender(parts.group("user"), parts.group("name"));
        uploads.add(new Upload(entry, sender, parts.group("file"), time(parts.group("time"))));
      }
    }
    return uploads;
  }

  @Override
  public Lateness lateness() {
    return Lateness.LOCAL_TIME;
  }

  @Override
  public boolean isGradebook(CsvTable.Row header, CsvTable.Row firstRow) {
    return PointsInHeaderLayout.fits(header, ASSIGNMENT_HEADER);
  }

  @Override
  public GradebookLayout gradebookLayout(CsvTable table) {
    return new PointsInHeaderLayout(table, ASSIGNMENT_HEADER);
  }

  /** A file name cannot hold a colon, so 1:20 AM is written "120 AM". */
  private static @Nullable LocalDateTime time(String written) {
    String text =
        written
            .replaceAll("\\h", " ")
            .replaceAll("[,.]", "")
            .replaceFirst("(\\d{4}) (\\d?\\d)[:_]?(\\d\\d)\\b", "$1 $2:$3")
            .replace("Sept ", "Sep ");
    return Upload.parseTime(text, "[MMMM d][MMM d][d MMMM][d MMM] uuuu [h:mm a][H:mm]");
  }
}

package dev.gauntlet.grade.site;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.gauntlet.grade.files.CsvTable;
import dev.gauntlet.grade.files.EntryNames;
import dev.gauntlet.grade.files.FileEntry;
import dev.gauntlet.grade.files.InputDecoder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Blackboard. An entry is named {@code HW1_jdoe_attempt_2026-03-01-23-59-00_Main.java}. Each
 * attempt also has a receipt, whose name ends in {@code .txt} after the time.
 */
record Blackboard() implements CourseSite {
  private static final Pattern ENTRY =
      Pattern.compile(
          "(?s)(?<prefix>.+?_.+?)_attempt_(?<time>\\d{4}(?:-\\d\\d){5})(?:_(?<file>.+)|\\.txt)");

  /** The first line of a receipt: "Name: Jane Doe (jdoe)", in any language. */
  private static final Pattern RECEIPT = Pattern.compile("[^:]+: *(?<name>.*) \\((?<user>.+)\\)");

  /** A gradebook's header, such as "HW1 [Total Pts: 10 Score] |2730988". */
  private static final Pattern ASSIGNMENT_HEADER =
      Pattern.compile("(?<name>.*) \\[Total Pts: (?<points>\\d[\\d.,]*).*");

  private static final int MAX_RECEIPT_LINE_BYTES = 1024;

  @Override
  public String name() {
    return "Blackboard";
  }

  @Override
  public boolean isUpload(FileEntry entry) {
    return ENTRY.matcher(entry.name()).matches();
  }

  /**
   * The prefix is the assignment and the user, and both may hold underscores. The receipt names the
   * user. Without one, the start that all prefixes share is taken to be the assignment.
   */
  @Override
  public List<Upload> uploads(List<FileEntry> entries, DownloadContext context) {
    Map<FileEntry, Matcher> parsed = new LinkedHashMap<>();
    Map<String, Sender> receipts = new HashMap<>();
    for (FileEntry entry : entries) {
      Matcher parts = ENTRY.matcher(entry.name());
      if (parts.matches()) {
        parsed.put(entry, parts);
        String prefix = parts.group("prefix");
        if (parts.group("file") == null && entry.isFile()) {
          readReceipt(entry, prefix, context.decoder())
              .ifPresent(sender -> receipts.put(prefix, sender));
        }
      }
    }
    List<String> prefixes = parsed.values().stream().map(parts -> parts.group("prefix")).toList();
    int shared = EntryNames.commonPrefix(prefixes, '_').length();
    List<Upload> uploads = new ArrayList<>();
    parsed.forEach(
        (entry, parts) -> {
          String prefix = parts.group("prefix");
          String user = prefix.substring(shared > 0 ? shared : prefix.lastIndexOf('_') + 1);
          String file = parts.group("file");
          uploads.add(
              new Upload(
                  // A receipt proves an attempt, but it is not part of the student's work.
                  file == null ? FileEntry.folder(entry.name(), List.of()) : entry,
                  receipts.getOrDefault(prefix, new Sender(user, "")),
                  file,
                  Upload.parseTime(parts.group("time"), "uuuu-MM-dd-HH-mm-ss")));
        });
    return uploads;
  }

  /** One user with two prefixes means two assignments, and only the later one would be graded. */
  @Override
  public Optional<String> doubt(List<Upload> uploads, DownloadContext context) {
    return Upload.findMergedSenders(
        uploads, upload -> ENTRY.matcher(upload.entry().name()).replaceFirst("${prefix}"));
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

  private static Optional<Sender> readReceipt(
      FileEntry receipt, String prefix, InputDecoder decoder) {
    try {
      String start = new String(receipt.read(MAX_RECEIPT_LINE_BYTES), ISO_8859_1);
      byte[] firstLine = start.lines().findFirst().orElse("").getBytes(ISO_8859_1);
      Matcher line = RECEIPT.matcher(decoder.decode(firstLine, receipt.name()));
      return line.lookingAt() && prefix.endsWith("_" + line.group("user"))
          ? Optional.of(new Sender(line.group("user"), line.group("name")))
          : Optional.empty();
    } catch (IOException e) {
      return Optional.empty();
    }
  }
}

package dev.gauntlet.grade.site;

import dev.gauntlet.grade.files.EntryNames;
import dev.gauntlet.grade.files.FileEntry;
import java.util.List;
import java.util.regex.Pattern;

/** A download from no course site: each student has a folder or a file, named by their id. */
public record PlainFolders() implements CourseSite {
  public static final CourseSite SITE = new PlainFolders();

  private static final Pattern INSTRUCTORS_FILE =
      Pattern.compile("(?i)readme(\\..*)?|index\\.html|.*\\.(csv|tsv|xlsx?|ya?ml)");

  /** Returns an entry as the upload of a student whose id is the entry's name. */
  public static Upload upload(FileEntry entry) {
    String id = entry.isFolder() ? entry.name() : EntryNames.stem(entry.name());
    return new Upload(entry, new Sender(id, ""), entry.isFolder() ? "" : entry.name(), null);
  }

  @Override
  public String name() {
    return "plain";
  }

  @Override
  public String title() {
    return "a folder or file per student";
  }

  @Override
  public boolean isUpload(FileEntry entry) {
    return !entry.isFile() || !INSTRUCTORS_FILE.matcher(entry.name()).matches();
  }

  @Override
  public List<Upload> uploads(List<FileEntry> entries, DownloadContext context) {
    return entries.stream().filter(this::isUpload).map(PlainFolders::upload).toList();
  }
}

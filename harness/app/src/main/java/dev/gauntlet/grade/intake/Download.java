package dev.gauntlet.grade.intake;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.IoErrors;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.grade.files.Archive;
import dev.gauntlet.grade.files.DiskEntry;
import dev.gauntlet.grade.files.EntryNames;
import dev.gauntlet.grade.files.FileEntry;
import dev.gauntlet.grade.site.CourseSite;
import dev.gauntlet.grade.site.PlainFolders;
import dev.gauntlet.grade.site.Upload;
import dev.gauntlet.status.JudgeFailureException;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A class's submissions as they were downloaded: a folder or a zip, from any course site. */
public final class Download implements Closeable {
  private final Place place;
  private final Options options;
  private final List<Submission> submissions = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();
  private @Nullable SeekableByteChannel zipFile;
  private CourseSite site = PlainFolders.SITE;

  /**
   * How to read a download.
   *
   * @param site the site that made it, or null to recognise the site
   * @param oneStudent whether the whole download is one student's submission
   * @param zone the zone to which times with an offset are converted
   * @param ignored the instructor's own files and folders, which may be among the submissions
   */
  public record Options(
      @Nullable CourseSite site, boolean oneStudent, ZoneId zone, List<Path> ignored) {}

  private Download(Path path, Options options) {
    this.place = Place.of(path);
    this.options = options;
  }

  public static Download open(Path path, Options options) {
    Download download = new Download(path, options);
    try {
      download.read(DiskEntry.of(path.toRealPath()));
      if (download.submissions.isEmpty()) {
        throw new IOException("there are none");
      }
      return download;
    } catch (IOException e) {
      download.close();
      throw new BadInputException(
          download.place,
          "cannot read the submissions: " + IoErrors.reason(e),
          "Give the zip that the course site made, or a folder with a folder or file per student.");
    }
  }

  public boolean isOneStudent() {
    return options.oneStudent();
  }

  /** Sets the time of the only submission. Its files do not say when it was sent. */
  public void setSubmissionTime(LocalDateTime time) {
    submissions.replaceAll(submission -> submission.sentAt(time));
  }

  public CourseSite site() {
    return site;
  }

  /** Returns the submissions, sorted by id. */
  public List<Submission> submissions() {
    return List.copyOf(submissions);
  }

  /** Returns a warning for each entry that belongs to no student, or whose student was guessed. */
  public List<String> warnings() {
    return List.copyOf(warnings);
  }

  @Override
  public void close() {
    try {
      if (zipFile != null) {
        zipFile.close();
      }
    } catch (IOException e) {
      throw new JudgeFailureException("cannot close " + place, e, "");
    }
  }

  private void read(DiskEntry root) throws IOException {
    var finder = new ClassFolderFinder(options.ignored(), warnings::add);
    if (options.oneStudent()) {
      submissions.add(new Submission(List.of(PlainFolders.upload(root))));
    } else if (root.isFile() && EntryNames.isZip(root.name())) {
      groupByStudent(finder.inZip(openZip(root.path()), EntryNames.stem(root.name())));
    } else if (root.isFolder()) {
      groupByStudent(finder.inFolder(root));
    } else if (EntryNames.isArchive(root.name()) || EntryNames.isUnsupportedArchive(root.name())) {
      throw new IOException("a whole class is read only from a zip or a folder, so unpack it");
    } else {
      groupByStudent(List.of(root));
    }
  }

  private FileEntry openZip(Path path) throws IOException {
    zipFile = Files.newByteChannel(path);
    try {
      return Archive.zip(zipFile, Integer.MAX_VALUE).root();
    } catch (IOException e) {
      throw new IOException("the zip is damaged or incomplete, so download it again", e);
    }
  }

  private void groupByStudent(List<FileEntry> entries) throws IOException {
    CourseSite chosen = options.site();
    site = chosen == null ? CourseSite.of(entries) : chosen;
    List<Upload> uploads = new ArrayList<>(site.uploads(entries, options.zone()));
    for (Upload upload : uploads) {
      if (upload.time() == null && site.lateness() == CourseSite.Lateness.LOCAL_TIME) {
        warnings.add(
            "cannot read the date in " + upload.entry().name() + ", so it counts as the latest");
      }
    }
    for (FileEntry entry : entries) {
      if (!site.isUpload(entry) && PlainFolders.SITE.isUpload(entry)) {
        Upload added = PlainFolders.upload(entry);
        uploads.add(added);
        warnings.add(
            "%s is not named as %s names files, so it is graded as the student '%s'"
                .formatted(entry.name(), site.name(), added.sender().id()));
      } else if (!site.isUpload(entry) && site.equals(PlainFolders.SITE)) {
        warnings.add("skipped " + entry.name() + ", which is not a submission");
      }
    }
    Map<String, List<Upload>> byStudent = new TreeMap<>();
    for (Upload upload : uploads) {
      byStudent.computeIfAbsent(upload.sender().id(), id -> new ArrayList<>()).add(upload);
    }
    byStudent.values().forEach(own -> submissions.add(new Submission(own)));
  }
}

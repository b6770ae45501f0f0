package dev.gauntlet.grade.intake;

import dev.gauntlet.grade.files.DiskEntry;
import dev.gauntlet.grade.files.EntryNames;
import dev.gauntlet.grade.files.FileEntry;
import dev.gauntlet.grade.site.CourseSite;
import dev.gauntlet.grade.site.PlainFolders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * Finds the folder of a download in which the students' entries are. Zipping a folder puts the
 * class one level down, but a download's only folder may also be its only student.
 *
 * @param ignored the instructor's own files and folders
 */
record ClassFolderFinder(List<Path> ignored, Consumer<String> warnings) {
  private static final Pattern PROJECT_FILE =
      Pattern.compile("(?i)src|pom\\.xml|build\\.gradle.*|(main|solution)\\..*");
  private static final Pattern PACKAGE_FILE = Pattern.compile("package-info.java|__init__.py");
  private static final int MIN_SIMILAR_STUDENTS = 3;

  /** Returns the students' entries in a folder on disk. */
  List<FileEntry> inFolder(FileEntry root) throws IOException {
    return find(root, false, "");
  }

  /** Returns the students' entries in a zip, whose name is given without its extension. */
  List<FileEntry> inZip(FileEntry root, String zipName) throws IOException {
    return find(root, true, zipName);
  }

  private List<FileEntry> find(FileEntry folder, boolean zipped, String zipName)
      throws IOException {
    List<FileEntry> entries = new ArrayList<>();
    for (FileEntry entry : children(folder)) {
      if (entry.kind() == FileEntry.Kind.UNSAFE_PATH) {
        warnings.accept("refused " + entry.name() + ": its path leaves the download's folder");
      } else if (!isIgnored(entry)) {
        entries.add(entry);
      }
    }
    List<FileEntry> students = entries.stream().filter(PlainFolders.SITE::isUpload).toList();
    if (students.size() != 1 || !students.get(0).isFolder() || isFromSite(entries)) {
      return entries;
    }
    FileEntry only = students.get(0);
    List<FileEntry> inside = children(only);
    boolean isZippedClass =
        zipped
            && !isProject(inside)
            && (inside.size() > 1 || only.name().equals(zipName) || wrapsClass(inside));
    if (isFromSite(inside) || hasSimilarStudents(inside) || isZippedClass) {
      return find(only, zipped, "");
    }
    if (inside.size() > 1) {
      warnings.accept(
          "all of %s is graded as one student. If it holds the class, give that folder itself"
              .formatted(only.name()));
    }
    return entries;
  }

  private boolean isIgnored(FileEntry entry) throws IOException {
    if (entry instanceof DiskEntry disk && entry.kind() != FileEntry.Kind.LINK) {
      for (Path path : ignored) {
        if (Files.exists(path)
            && Files.exists(disk.path())
            && Files.isSameFile(path, disk.path())) {
          return true;
        }
      }
    }
    return false;
  }

  /** Students' folders hold files with the same names, but one student's packages do not. */
  private static boolean hasSimilarStudents(List<FileEntry> entries) throws IOException {
    Map<String, Integer> counts = new HashMap<>();
    int archives = 0;
    for (FileEntry entry : entries) {
      if (entry.isFolder()) {
        children(entry).stream()
            .map(FileEntry::name)
            .filter(name -> !PACKAGE_FILE.matcher(name).matches())
            .forEach(name -> counts.merge(name, 1, Integer::sum));
      } else if (EntryNames.isArchive(entry.name())) {
        archives++;
      }
    }
    return archives + counts.values().stream().reduce(0, Math::max) >= MIN_SIMILAR_STUDENTS;
  }

  /** Returns whether the class is yet another level down, as in {@code term/hw1/alice}. */
  private static boolean wrapsClass(List<FileEntry> entries) throws IOException {
    if (entries.size() != 1 || !entries.get(0).isFolder()) {
      return false;
    }
    List<FileEntry> below = children(entries.get(0));
    return below.size() > 1 && !isProject(below);
  }

  private static boolean isProject(List<FileEntry> entries) {
    return entries.stream().anyMatch(entry -> PROJECT_FILE.matcher(entry.name()).matches());
  }

  private static boolean isFromSite(List<FileEntry> entries) {
    return !CourseSite.of(entries).equals(PlainFolders.SITE);
  }

  /** A person with one name may be enrolled as ". Sari". Names with "._" are macOS's metadata. */
  private static boolean isSiteUpload(FileEntry entry) {
    return !entry.name().startsWith("._") && isFromSite(List.of(entry));
  }

  private static List<FileEntry> children(FileEntry folder) throws IOException {
    return folder.children(Integer.MAX_VALUE).stream()
        .filter(entry -> !EntryNames.isToolFile(entry) || isSiteUpload(entry))
        .toList();
  }
}

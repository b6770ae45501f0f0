package dev.gauntlet.grade.intake;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.diagnostic.SafeText;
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
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * Finds the folder of a download in which the students' entries are. Zipping a folder puts the
 * class one level down, but a download's only folder may also be its only student. A download may
 * even be the bare files of one program.
 */
record ClassFolderFinder(Place place, Download.Options options, Consumer<String> warnings) {
  private static final Pattern PROJECT_FILE =
      Pattern.compile(
          "(?i)src|pom\\.xml|build\\.gradle.*|(main|solution)\\..*|.*\\.iml|cmakelists\\.txt|input\\.txt");
  private static final Pattern BESIDE_SRC =
      Pattern.compile(
          "(?i)tests?|bin|out|build|target|libs?|docs?|nbproject|makefile|(settings\\.)?gradle.*|mvnw.*|.*\\.(xml|md|txt|mf)");
  private static final Pattern PACKAGE_FILE = Pattern.compile("package-info.java|__init__.py");

  /** Entries that are certainly no student's, and so are skipped without a warning. */
  private static final Pattern SYSTEM_FILE =
      Pattern.compile(
          "(?is)\\._.*|\\.(ds_store|git|git(hub|ignore|attributes|keep)|svn|idea|vscode|gauntlet)"
              + "|__macosx|__pycache__|thumbs\\.db|desktop\\.ini");

  private static final int MIN_SIMILAR_STUDENTS = 3;

  /** Returns the students' entries in or below a folder, which may be in a zip. */
  List<FileEntry> find(FileEntry folder, boolean zipped) throws IOException {
    List<FileEntry> entries = entries(folder);
    List<FileEntry> students = entries.stream().filter(PlainFolders.SITE::isUpload).toList();
    if (isFromSite(entries)
        || (students.size() > 1 && students.stream().anyMatch(this::isOnRoster))) {
      return entries;
    }
    if (options.site() == null && isOneProgram(students)) {
      warnings.accept(
          ("the files in %s are one program, so they are graded as one student. If each is a"
                  + " student's, give --site plain")
              .formatted(folder.name()));
      return List.of(FileEntry.folder(folder.name(), entries));
    }
    if (students.size() != 1 || !students.get(0).isFolder()) {
      warnOfClassesAmong(students);
      return entries;
    }
    FileEntry only = students.get(0);
    List<FileEntry> inside = children(only);
    long enrolledInside = inside.stream().filter(this::isOnRoster).count();
    if (isOnRoster(only) && enrolledInside <= 1 && !isFromSite(inside)) {
      return entries;
    }
    boolean isClass = isFromSite(inside) || enrolledInside > 0 || hasSimilarStudents(inside);
    boolean mayBeClass =
        zipped
            && !isProject(inside)
            && (inside.size() > 1 || only.name().equals(folder.name()) || wrapsClass(inside));
    if (!isClass && !mayBeClass) {
      if (inside.size() > 1) {
        warnAsOneStudent(only);
      }
      return entries;
    }
    entries.stream().filter(entry -> !students.contains(entry)).forEach(this::skip);
    List<FileEntry> found = find(only, zipped);
    if (!isClass
        && found.size() > 1
        && found.stream().allMatch(FileEntry::isFile)
        && !isFromSite(found)) {
      warnings.accept(
          ("each file in %s is graded as a student. If all are one student's, unpack the zip and"
                  + " give the folder above that student's")
              .formatted(only.name()));
    }
    return found;
  }

  /**
   * Warns if folders that are graded as students may each hold a class, as section1/ and section2/
   * do. Students' folders repeat each other's names, such as those of the problems. Sections do
   * not.
   */
  private void warnOfClassesAmong(List<FileEntry> students) {
    if (PlainFolders.SITE.equals(options.site())) {
      return;
    }
    List<FileEntry> folders = students.stream().filter(FileEntry::isFolder).toList();
    List<List<FileEntry>> contents = folders.stream().map(this::possibleSubmissionsIn).toList();
    List<String> names = contents.stream().flatMap(List::stream).map(FileEntry::name).toList();
    boolean areSections =
        names.size() > students.stream().filter(this::mayHoldCode).count()
            && Set.copyOf(names).size() == names.size()
            && contents.stream().filter(inside -> !inside.isEmpty()).allMatch(this::areUnrelated);
    for (int i = 0; i < folders.size(); i++) {
      List<FileEntry> inside = contents.get(i);
      if (inside.size() > 1
          && (areSections
              || isFromSite(inside)
              || inside.stream().filter(this::isOnRoster).count() > 1)) {
        warnAsOneStudent(folders.get(i));
      }
    }
  }

  private void warnAsOneStudent(FileEntry folder) {
    warnings.accept(
        "all of %s is graded as one student. If it holds the class, give that folder itself"
            .formatted(folder.name()));
  }

  private List<FileEntry> possibleSubmissionsIn(FileEntry folder) {
    try {
      return children(folder).stream().filter(this::mayHoldCode).toList();
    } catch (IOException e) {
      // The failure is reported when the folder is read as a submission.
      return List.of();
    }
  }

  private boolean mayHoldCode(FileEntry entry) {
    return entry.isFolder()
        || EntryNames.isArchive(entry.name())
        || options.isSource().test(entry.name());
  }

  private boolean areUnrelated(List<FileEntry> entries) {
    return !isProject(entries) && ProgramParts.of(entries, options.isSource()).used().isEmpty();
  }

  /** Lists a folder, and warns of each entry that is left out but could be a student's. */
  private List<FileEntry> entries(FileEntry folder) throws IOException {
    List<FileEntry> entries = new ArrayList<>();
    for (FileEntry entry : folder.children(Integer.MAX_VALUE)) {
      boolean unsafe = entry.kind() == FileEntry.Kind.UNSAFE_PATH;
      if (!unsafe && (isIgnored(entry) || SYSTEM_FILE.matcher(entry.name()).matches())) {
        continue;
      }
      if (unsafe) {
        warnings.accept("refused " + entry.name() + ": its path leaves the download's folder");
      } else if (isToolFile(entry)) {
        skip(entry);
      } else {
        entries.add(entry);
      }
    }
    return entries;
  }

  private void skip(FileEntry entry) {
    warnings.accept("skipped " + entry.name() + ", which is not a submission");
  }

  private boolean isOneProgram(List<FileEntry> entries) {
    List<String> names = entries.stream().map(FileEntry::name).toList();
    if (names.contains("src")
        && names.stream()
            .allMatch(PROJECT_FILE.asMatchPredicate().or(BESIDE_SRC.asMatchPredicate()))) {
      return true;
    }
    ProgramParts parts = ProgramParts.of(entries, options.isSource());
    if (!parts.used().isEmpty() && parts.unused().size() > 1) {
      throw new BadInputException(
          place,
          "cannot tell whether this is a class or one student, because other files use the code of "
              + SafeText.list(parts.used(), SubmissionReader.MAX_NAMES_LISTED),
          "Give --site plain to take each folder or file as one student. If all are one student's,"
              + " put them in a folder, and give the folder above it.");
    }
    return !parts.used().isEmpty();
  }

  private boolean isOnRoster(FileEntry entry) {
    return options.rosterIds().contains(PlainFolders.upload(entry).sender().id());
  }

  private boolean isIgnored(FileEntry entry) throws IOException {
    if (entry instanceof DiskEntry disk && entry.kind() != FileEntry.Kind.LINK) {
      for (Path path : options.ignored()) {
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
  private static boolean isToolFile(FileEntry entry) {
    return EntryNames.isToolFile(entry)
        && (entry.name().startsWith("._") || !isFromSite(List.of(entry)));
  }

  private static List<FileEntry> children(FileEntry folder) throws IOException {
    return folder.children(Integer.MAX_VALUE).stream().filter(entry -> !isToolFile(entry)).toList();
  }
}

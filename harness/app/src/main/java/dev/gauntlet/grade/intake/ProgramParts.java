package dev.gauntlet.grade.intake;

import dev.gauntlet.grade.files.EntryNames;
import dev.gauntlet.grade.files.FileEntry;
import dev.gauntlet.io.TextDecoder;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Tells the files of one program from the files of several students. One student's file never uses
 * another student's, but a program's main file uses its helpers.
 *
 * @param used the entries that another entry's code uses
 * @param unused the other source files and folders
 */
record ProgramParts(List<String> used, List<String> unused) {
  /** A folder with more entries than this is taken to be a class without reading them. */
  private static final int MAX_ENTRIES = 20;

  private static final int MAX_BYTES_READ = 64 << 10;
  private static final Pattern COMMENT_OR_STRING =
      Pattern.compile("//.*|/\\*[\\s\\S]*?\\*/|\"[^\"\\n]*\"");

  static ProgramParts of(List<FileEntry> entries, Predicate<String> isSource) {
    // Files with one stem, such as a source and its header, are one student's in either case.
    Map<String, String> codeByStem = new LinkedHashMap<>();
    for (FileEntry entry : entries.size() > MAX_ENTRIES ? List.<FileEntry>of() : entries) {
      if (entry.isFile() && isSource.test(entry.name())) {
        codeByStem.merge(EntryNames.stem(entry.name()), code(entry), String::concat);
      } else if (entry.isFolder() || EntryNames.isArchive(entry.name())) {
        codeByStem.putIfAbsent(entry.name(), "");
      }
    }
    List<String> used = codeByStem.keySet().stream().filter(s -> isUsed(s, codeByStem)).toList();
    return new ProgramParts(
        used, codeByStem.keySet().stream().filter(stem -> !used.contains(stem)).toList());
  }

  private static boolean isUsed(String stem, Map<String, String> codeByStem) {
    String name = Pattern.quote(stem);
    Predicate<String> imports =
        Pattern.compile(
                "(?m)(^|;)\\h*((import|from|mod)\\h+(\\w+,\\h*)*\\.?|#\\h*include\\h*\")"
                    + name
                    + "(?![\\w-])")
            .asPredicate();
    Predicate<String> declares =
        Pattern.compile("\\b(class|interface|enum|record|object)\\s+" + name + "\\b").asPredicate();
    Predicate<String> mentions = Pattern.compile("\\b" + name + "\\b").asPredicate();
    boolean isType = declares.test(codeByStem.getOrDefault(stem, ""));
    return codeByStem.entrySet().stream()
        .filter(other -> !other.getKey().equals(stem))
        .map(Map.Entry::getValue)
        .anyMatch(
            code ->
                imports.test(code)
                    || (isType
                        && !declares.test(code)
                        && mentions.test(COMMENT_OR_STRING.matcher(code).replaceAll(" "))));
  }

  private static String code(FileEntry file) {
    try {
      return TextDecoder.decode(file.read(MAX_BYTES_READ)) + "\n";
    } catch (IOException | RuntimeException e) {
      // The failure is reported when the file is read as a submission.
      return "";
    }
  }
}

package dev.gauntlet.grade.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Opens downloads and reads them into text that a test can compare. */
final class Downloads {
  static final SourceFilter JAVA = new SourceFilter(name -> name.endsWith(".java"), 1 << 20);

  private Downloads() {}

  static Download open(Path path) {
    return Download.open(path, new Download.Options(null, false, ZoneOffset.UTC, List.of()));
  }

  static Download open(Path folder, byte[] zip) throws IOException {
    return open(Files.write(folder.resolve("submissions.zip"), zip));
  }

  static List<String> ids(Download download) {
    return download.submissions().stream().map(Submission::id).toList();
  }

  static Submission of(Download download, String id) {
    return download.submissions().get(ids(download).indexOf(id));
  }

  static ProblemMatcher.ProblemFiles share(Download download, String id) {
    var matcher = new ProblemMatcher(List.of(new ProblemMatcher.ProblemNames("p", "P", List.of())));
    return matcher.match(of(download, id).read(JAVA)).get("p");
  }

  static Map<String, String> files(Download download, String id) {
    return text(share(download, id));
  }

  static Map<String, String> text(ProblemMatcher.ProblemFiles share) {
    Map<String, String> text = new TreeMap<>();
    share.files().forEach((name, bytes) -> text.put(name, new String(bytes, UTF_8)));
    return text;
  }
}

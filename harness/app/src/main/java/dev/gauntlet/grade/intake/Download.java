package dev.gauntlet.grade.intake;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.IoErrors;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.status.JudgeFailureException;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A class's submissions as they were downloaded: a folder or a zip, from any site. */
public final class Download implements Closeable {
  private static final Pattern PAPERWORK =
      Pattern.compile("(?i)readme(\\..*)?|index\\.html|.*\\.(csv|tsv|xlsx?|ya?ml)");
  private static final Pattern PROJECT_PART =
      Pattern.compile("(?i)src|pom\\.xml|build\\.gradle.*|(main|solution)\\..*");
  private static final Pattern IN_EVERY_PACKAGE = Pattern.compile("package-info.java|__init__.py");
  private static final int MIN_IN_A_SURE_CLASS = 3;

  private final Place place;
  private final Options options;
  private final List<Submission> submissions = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();
  private @Nullable SeekableByteChannel channel;
  private Site site = Site.PLAIN;

  /**
   * How to read a download.
   *
   * @param site null to recognise it
   * @param single the whole path is one student's submission
   * @param zone where times that carry an offset are shown
   * @param own files and folders that are the instructor's, should they lie among the submissions
   */
  public record Options(@Nullable Site site, boolean single, ZoneId zone, List<Path> own) {}

  private Download(Path path, Options options) {
    this.place = Place.of(path);
    this.options = options;
  }

  public static Download open(Path path, Options options) {
    Download download = new Download(path, options);
    try {
      download.read(path.toRealPath());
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
    } catch (BadInputException e) {
      download.close();
      throw e;
    }
  }

  public Site site() {
    return site;
  }

  /** Sorted by id. */
  public List<Submission> submissions() {
    return List.copyOf(submissions);
  }

  /** Entries that belong to no student, or that were given to one on a guess. */
  public List<String> warnings() {
    return List.copyOf(warnings);
  }

  @Override
  public void close() {
    try {
      if (channel != null) {
        channel.close();
      }
    } catch (IOException e) {
      throw new JudgeFailureException("cannot close " + place, e, "");
    }
  }

  private void read(Path path) throws IOException {
    Node root = DiskNode.of(path);
    boolean zip = root.kind() == Node.Kind.FILE && Names.lower(root.name()).endsWith(".zip");
    if (options.single()) {
      submissions.add(new Submission(List.of(Claim.plain(root))));
    } else if (zip) {
      channel = Files.newByteChannel(path);
      Node archive;
      try {
        archive = Archive.zip(channel, Integer.MAX_VALUE).root();
      } catch (IOException e) {
        throw new IOException("it is damaged or cut short, so download it again", e);
      }
      sort(unwrap(entries(archive), Names.stem(root.name()), true));
    } else if (root.kind() == Node.Kind.FOLDER) {
      sort(unwrap(entries(root), "", false));
    } else if (Names.isArchive(root.name()) || Names.isClosedArchive(root.name())) {
      throw new IOException("a whole class is read only from a zip or a folder, so unpack it");
    } else {
      sort(List.of(root));
    }
  }

  private List<Node> entries(Node folder) throws IOException {
    List<Node> entries = new ArrayList<>();
    for (Node node : folder.children(Integer.MAX_VALUE)) {
      if (node.kind() == Node.Kind.ESCAPE) {
        warnings.add("refused " + node.name() + ": its path leaves the download's folder");
      } else if (!Names.isClutter(node) && !isOwn(node)) {
        entries.add(node);
      }
    }
    return entries;
  }

  private boolean isOwn(Node node) throws IOException {
    if (node instanceof DiskNode disk && node.kind() != Node.Kind.LINK) {
      for (Path own : options.own()) {
        if (Files.exists(own) && Files.exists(disk.path()) && Files.isSameFile(own, disk.path())) {
          return true;
        }
      }
    }
    return false;
  }

  /** Zipping a folder puts the class one level down, but a lone folder may be a lone student. */
  private List<Node> unwrap(List<Node> top, String zipName, boolean zipped) throws IOException {
    List<Node> folders = top.stream().filter(node -> !isPaperwork(node)).toList();
    if (folders.size() != 1
        || folders.get(0).kind() != Node.Kind.FOLDER
        || recognise(top) != Site.PLAIN) {
      return top;
    }
    Node only = folders.get(0);
    List<Node> inside =
        only.children(Integer.MAX_VALUE).stream().filter(n -> !Names.isClutter(n)).toList();
    boolean project = inside.stream().anyMatch(n -> PROJECT_PART.matcher(n.name()).matches());
    boolean wrapper =
        recognise(inside) != Site.PLAIN
            || isSurelyAClass(inside)
            || (!project && zipped && (inside.size() > 1 || only.name().equals(zipName)))
            || (!project && zipped && wrapsFolder(inside));
    if (wrapper) {
      return unwrap(entries(only), "", zipped);
    }
    if (inside.size() > 1) {
      warnings.add(
          "all of %s is graded as one student. If it holds the class, give that folder itself"
              .formatted(only.name()));
    }
    return top;
  }

  /** Students' folders hold the same names, as one student's packages do not. */
  private static boolean isSurelyAClass(List<Node> inside) throws IOException {
    Map<String, Integer> counts = new TreeMap<>();
    int archives = 0;
    for (Node node : inside) {
      if (node.kind() == Node.Kind.FOLDER) {
        node.children(Integer.MAX_VALUE).stream()
            .filter(child -> !Names.isClutter(child))
            .map(Node::name)
            .filter(name -> !IN_EVERY_PACKAGE.matcher(name).matches())
            .forEach(name -> counts.merge(name, 1, Integer::sum));
      } else if (Names.isArchive(node.name())) {
        archives++;
      }
    }
    int alike = counts.values().stream().max(Integer::compare).orElse(0);
    return archives + alike >= MIN_IN_A_SURE_CLASS;
  }

  /** Whether these entries are one more wrapper, as in {@code term/hw1/alice}. */
  private static boolean wrapsFolder(List<Node> inside) throws IOException {
    if (inside.size() != 1 || inside.get(0).kind() != Node.Kind.FOLDER) {
      return false;
    }
    List<Node> below = inside.get(0).children(Integer.MAX_VALUE);
    return below.size() > 1
        && below.stream().noneMatch(node -> PROJECT_PART.matcher(node.name()).matches());
  }

  private static Site recognise(List<Node> nodes) {
    if (metadata(nodes).isPresent() && nodes.stream().anyMatch(GradescopeExport::isSubmission)) {
      return Site.GRADESCOPE;
    }
    long candidates = nodes.stream().filter(node -> !isPaperwork(node)).count();
    // Canvas comes last: its names are the least peculiar.
    for (Site site : List.of(Site.MOODLE, Site.BLACKBOARD, Site.BRIGHTSPACE, Site.CANVAS)) {
      int claimed = named(site, nodes).size();
      if (claimed > 0 && claimed * 2L >= candidates) {
        return site;
      }
    }
    return Site.PLAIN;
  }

  private static List<Claim> named(Site site, List<Node> nodes) {
    return switch (site) {
      case CANVAS -> SiteNames.canvas(nodes);
      case MOODLE -> SiteNames.moodle(nodes);
      case BLACKBOARD -> SiteNames.blackboard(nodes);
      case BRIGHTSPACE -> SiteNames.brightspace(nodes);
      case GRADESCOPE, PLAIN -> List.of();
    };
  }

  private void sort(List<Node> nodes) {
    Site chosen = options.site();
    site = chosen == null ? recognise(nodes) : chosen;
    List<Claim> claims =
        new ArrayList<>(site == Site.GRADESCOPE ? gradescope(nodes) : named(site, nodes));
    Set<Node> claimed = Collections.newSetFromMap(new IdentityHashMap<>());
    for (Claim claim : claims) {
      claimed.add(claim.node());
      if (claim.time() == null && (site == Site.BRIGHTSPACE || site == Site.BLACKBOARD)) {
        warnings.add(
            "cannot read the date in " + claim.node().name() + ", so it counts as the latest");
      }
    }
    for (Node node : nodes) {
      if (claimed.contains(node)) {
        continue;
      }
      if (!isPaperwork(node)) {
        claims.add(Claim.plain(node));
        if (site != Site.PLAIN) {
          warnings.add(
              "%s is not named as %s names files, so it is graded as the student '%s'"
                  .formatted(node.name(), site.title(), Claim.plain(node).id()));
        }
      } else if (site == Site.PLAIN) {
        warnings.add("skipped " + node.name() + ", which is not a submission");
      }
    }
    Map<String, List<Claim>> byStudent = new TreeMap<>();
    claims.forEach(c -> byStudent.computeIfAbsent(c.id(), id -> new ArrayList<>()).add(c));
    byStudent.values().forEach(own -> submissions.add(new Submission(own)));
  }

  private List<Claim> gradescope(List<Node> nodes) {
    String remedy = "Export the submissions again, or use --site plain to take folders as ids.";
    Node metadata =
        metadata(nodes)
            .orElseThrow(
                () ->
                    new BadInputException(
                        place, "there is no " + GradescopeExport.METADATA, remedy));
    try {
      return GradescopeExport.claims(nodes, metadata, options.zone());
    } catch (IOException e) {
      throw new BadInputException(
          place, "cannot read " + GradescopeExport.METADATA + ": " + e.getMessage(), remedy);
    }
  }

  private static Optional<Node> metadata(List<Node> nodes) {
    return nodes.stream()
        .filter(n -> n.kind() == Node.Kind.FILE && n.name().equals(GradescopeExport.METADATA))
        .findFirst();
  }

  private static boolean isPaperwork(Node node) {
    return node.kind() == Node.Kind.FILE && PAPERWORK.matcher(node.name()).matches();
  }
}

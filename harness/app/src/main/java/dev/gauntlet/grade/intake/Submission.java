package dev.gauntlet.grade.intake;

import java.time.LocalDateTime;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/** One student's latest attempt. It holds no file's content, so a class of any size fits. */
public final class Submission {
  private final List<Claim> all;
  private final List<Claim> counted;

  Submission(List<Claim> claims) {
    all = List.copyOf(claims);
    Optional<LocalDateTime> latest =
        claims.stream().map(Claim::time).filter(Objects::nonNull).max(Comparator.naturalOrder());
    // What has no time cannot be shown to be superseded.
    counted =
        claims.stream()
            .filter(c -> c.time() == null || latest.equals(Optional.of(c.time())))
            .toList();
  }

  /** The course site's own id, or the name of the student's folder or file. */
  public String id() {
    return all.get(0).id();
  }

  /** Empty where the download does not say. */
  public String name() {
    return first(Claim::name);
  }

  public String email() {
    return first(Claim::email);
  }

  public boolean markedLate() {
    return counted.stream().anyMatch(Claim::late);
  }

  public Optional<LocalDateTime> time() {
    return counted.stream().map(Claim::time).filter(Objects::nonNull).findFirst();
  }

  public int attempts() {
    return (int)
        Math.max(1, all.stream().map(Claim::time).filter(Objects::nonNull).distinct().count());
  }

  /** Reads the source files now. Whatever cannot be read becomes a note, never an exception. */
  public Contents read(SourceRules rules) {
    return new Unpacker(rules).unpack(counted.stream().filter(c -> !c.receipt()).toList());
  }

  private String first(Function<Claim, String> field) {
    return all.stream().map(field).filter(s -> !s.isEmpty()).findFirst().orElse("");
  }
}

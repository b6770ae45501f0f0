package dev.gauntlet.grade.site;

/**
 * Who sent a submission, according to the download. The name and the email may be empty.
 *
 * @param id the course site's own id, or the name of the student's folder or file
 */
public record Sender(String id, String name, String email) {
  public Sender(String id, String name) {
    this(id, name, "");
  }
}

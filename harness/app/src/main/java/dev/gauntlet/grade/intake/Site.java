package dev.gauntlet.grade.intake;

/** Where a download came from, which decides how its names are read. */
public enum Site {
  CANVAS("Canvas"),
  MOODLE("Moodle"),
  BLACKBOARD("Blackboard"),
  BRIGHTSPACE("Brightspace"),
  GRADESCOPE("Gradescope"),
  PLAIN("a folder or file per student");

  private final String title;

  Site(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }
}

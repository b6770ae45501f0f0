package dev.gauntlet.format;

import dev.gauntlet.diagnostic.Diagnostic;
import dev.gauntlet.format.model.CellType;
import dev.gauntlet.format.model.Declaration;
import dev.gauntlet.format.model.Field;
import dev.gauntlet.format.model.Range;
import dev.gauntlet.format.model.Statement;
import dev.gauntlet.format.model.Statement.Require;
import dev.gauntlet.format.validate.FieldCoverage;
import dev.gauntlet.format.validate.RuleValidator;
import dev.gauntlet.format.validate.StatementValidator;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Finds the bounds and choices of a format that no test reaches. It is thread-safe. */
public final class Coverage {
  private final Declaration declaration;
  private final List<FieldCoverage> reached;
  private final boolean[] limitReached;

  Coverage(Declaration declaration) {
    this.declaration = declaration;
    reached = declaration.fields().stream().map(FieldCoverage::new).toList();
    limitReached = new boolean[declaration.requires().size()];
  }

  /** Adds a test. An invalid input is ignored. The stream is left open. */
  public void add(InputStream in) throws IOException {
    StatementValidator validator = new StatementValidator(declaration, in);
    if (InputFormat.firstViolation(validator).isEmpty()) {
      include(validator);
    }
  }

  /** Each bound, character and word that no input has reached, in the order of the declaration. */
  public synchronized List<Diagnostic> unreached() {
    List<Diagnostic> found = new ArrayList<>();
    for (Field field : declaration.fields()) {
      FieldCoverage ends = reached.get(field.id());
      if (field.type() instanceof CellType.Numeric number && hasDeclaredBounds(field)) {
        numberBounds(found, field, number.ranges(), ends);
      }
      if (!field.columns().exact()) {
        lengthBounds(found, field, ends);
      }
      if (!field.literal()) {
        choices(found, field, ends.choices);
      } else if (!ends.choices[0]) {
        found.add(
            new Diagnostic(
                field.place(), "no test has " + field.name() + " here", "Add a test with it."));
      }
    }
    for (Require require : declaration.requires()) {
      if (RuleValidator.sumLimit(require).isPresent() && !limitReached[require.id()]) {
        found.add(
            new Diagnostic(
                require.place(),
                "no test reaches the bound of " + require.text(),
                "Add a test in which the sum equals it, or lower the bound."));
      }
    }
    found.sort(Comparator.comparingInt(d -> d.place().line()));
    return List.copyOf(found);
  }

  private synchronized void include(StatementValidator validator) {
    for (Field field : declaration.fields()) {
      reached.get(owner(field).id()).include(validator.reached(field));
    }
    for (Require require : declaration.requires()) {
      limitReached[require.id()] |= validator.reachedLimit(require);
    }
  }

  /** The field that collects the coverage. The two ends of an edge share one range. */
  private Field owner(Field field) {
    return isEdgeEnd(field, 1) ? declaration.fields().get(field.id() - 1) : field;
  }

  private boolean hasDeclaredBounds(Field field) {
    return owner(field).is(field)
        && declaration.repeats().stream()
            .map(Statement.Repeat::until)
            .noneMatch(until -> until != null && until.count().is(field) && !until.isBounded());
  }

  private boolean isEdgeEnd(Field field, int slot) {
    return field.slot() == slot
        && declaration.repeats().stream()
            .anyMatch(r -> r.graph() != null && r.body().id() == field.block());
  }

  private void numberBounds(
      List<Diagnostic> found, Field field, List<Range> ranges, FieldCoverage ends) {
    String name = field.shape() == Field.Shape.SCALAR ? field.name() : "a value of " + field.name();
    name = isEdgeEnd(field, 0) ? "a vertex of an edge" : name;
    for (int i = 0; i < ranges.size(); i++) {
      Range range = ranges.get(i);
      if (!ends.low[i]) {
        found.add(bound(field, name, i == 0 ? "minimum" : "bound", range.lowText()));
      }
      if (!ends.high[i] && !range.exact()) {
        found.add(
            bound(field, name, i + 1 == ranges.size() ? "maximum" : "bound", range.highText()));
      }
    }
  }

  private static void lengthBounds(List<Diagnostic> found, Field field, FieldCoverage ends) {
    String name = "the length of " + field.name();
    if (!ends.shortest) {
      found.add(bound(field, name, "minimum", field.columns().lowText()));
    }
    if (!ends.longest) {
      found.add(bound(field, name, "maximum", field.columns().highText()));
    }
  }

  private static Diagnostic bound(Field field, String name, String end, String text) {
    return new Diagnostic(
        field.place(),
        "in no test does " + name + " reach its " + end + " " + text,
        "Add a test in which " + name + " is " + text + ", or narrow the bound.");
  }

  private static void choices(List<Diagnostic> found, Field field, boolean[] used) {
    List<String> unused = new ArrayList<>();
    int firstAlternative = used.length - field.alternatives().size();
    for (int i = 0; i < used.length; i++) {

      if (!used[i] && i >= firstAlternative) {
        unused.add("\"" + field.alternatives().get(i - firstAlternative) + "\"");
      } else if (!used[i]) {
        String quote = field.type() instanceof CellType.Alphabet ? "'" : "\"";
        unused.add(quote + field.type().text(field.type().ofRank(i)) + quote);
      }
    }
    if (!unused.isEmpty()) {
      String them = unused.size() == 1 ? "it" : "them";
      found.add(
          new Diagnostic(
              field.place(),
              "in no test does " + field.name() + " hold " + String.join(" ", unused),
              "Add a test that uses " + them + ", or take " + them + " out of the format."));
    }
  }
}

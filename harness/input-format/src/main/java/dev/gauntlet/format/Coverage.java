package dev.gauntlet.format;

import dev.gauntlet.diagnostic.Diagnostic;
import dev.gauntlet.format.model.CellType;
import dev.gauntlet.format.model.Declaration;
import dev.gauntlet.format.model.Field;
import dev.gauntlet.format.model.Range;
import dev.gauntlet.format.model.Statement.Require;
import dev.gauntlet.format.validate.FieldCoverage;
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
      if (field.type() instanceof CellType.Numeric number && owner(field).is(field)) {
        String name = field.shape() == Field.Shape.SCALAR ? "" : "a value of ";
        name = isEdgeEnd(field, 0) ? "a vertex of an edge" : name + field.name();
        bounds(found, field, name, number.range(), ends.low, ends.high);
      }
      if (!field.columns().exact()) {
        String name = "the length of " + field.name();
        bounds(found, field, name, field.columns(), ends.shortest, ends.longest);
      }
      choices(found, field, ends.choices);
    }
    for (Require require : declaration.requires()) {
      if (StatementValidator.limitsSum(require) && !limitReached[require.id()]) {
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

  private boolean isEdgeEnd(Field field, int slot) {
    return field.slot() == slot
        && declaration.repeats().stream()
            .anyMatch(r -> r.graph() != null && r.body().id() == field.block());
  }

  private static void bounds(
      List<Diagnostic> found, Field field, String name, Range range, boolean low, boolean high) {
    if (!low) {
      found.add(bound(field, name, "minimum", range.lowText()));
    }
    if (!high && !range.exact()) {
      found.add(bound(field, name, "maximum", range.highText()));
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

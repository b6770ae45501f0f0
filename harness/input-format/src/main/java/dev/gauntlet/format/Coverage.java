package dev.gauntlet.format;

import dev.gauntlet.diagnostic.Diagnostic;
import dev.gauntlet.format.Statement.Repeat;
import dev.gauntlet.format.Statement.Require;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Finds what a format allows and no test tries. Several threads may add inputs at once. */
public final class Coverage {
  private final Declaration declaration;
  private final List<Reached> reached;
  private final boolean[] tight;

  Coverage(Declaration declaration) {
    this.declaration = declaration;
    reached = declaration.fields().stream().map(Reached::new).toList();
    tight = new boolean[declaration.requires().size()];
  }

  /** An input that breaks the format counts for nothing. The stream is left open. */
  public void add(InputStream in) throws IOException {
    Validator validator = new Validator(declaration, in);
    if (validator.run().isEmpty()) {
      include(validator);
    }
  }

  /** Each bound, character and word that no input has reached, in the order of the declaration. */
  public synchronized List<Diagnostic> unreached() {
    List<Diagnostic> found = new ArrayList<>();
    for (Field field : declaration.fields()) {
      Reached ends = reached.get(field.id());
      if (field.cell() instanceof Cell.Numeric number && owner(field).is(field)) {
        String name = field.shape() == Field.Shape.SCALAR ? "" : "a value of ";
        name = isEnd(field, 0) ? "a vertex of an edge" : name + field.name();
        bounds(found, field, name, number.range(), ends.low, ends.high);
      }
      if (!field.columns().exact()) {
        String name = "the length of " + field.name();
        bounds(found, field, name, field.columns(), ends.shortest, ends.longest);
      }
      choices(found, field, ends.choices);
    }
    for (Require require : declaration.requires()) {
      if (Validator.capsSum(require) && !tight[require.id()]) {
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

  private synchronized void include(Validator validator) {
    for (Field field : declaration.fields()) {
      reached.get(owner(field).id()).include(validator.reached(field));
    }
    for (Require require : declaration.requires()) {
      tight[require.id()] |= validator.isTight(require);
    }
  }

  /** The two ends of an edge share one declared range. */
  private Field owner(Field field) {
    return isEnd(field, 1) ? declaration.fields().get(field.id() - 1) : field;
  }

  private boolean isEnd(Field field, int slot) {
    for (Repeat repeat : declaration.repeats()) {
      if (repeat.graph() != null && repeat.body().id() == field.block()) {
        return field.slot() == slot;
      }
    }
    return false;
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
      if (used[i]) {
        continue;
      }
      if (i >= firstAlternative) {
        unused.add("\"" + field.alternatives().get(i - firstAlternative) + "\"");
      } else if (field.cell() instanceof Cell.Symbol symbol) {
        unused.add("'" + symbol.alphabet().at(i) + "'");
      } else if (field.cell() instanceof Cell.Word word) {
        unused.add("\"" + word.words().get(i) + "\"");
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

package dev.gauntlet.format;

import dev.gauntlet.format.Statement.Block;
import dev.gauntlet.format.Statement.Repeat;
import java.util.ArrayList;
import java.util.List;

/**
 * What a field means for the size of an input.
 *
 * @param unit about how many bytes each step of a size adds
 */
record Role(Kind kind, int unit) {
  enum Kind {
    /** Data, such as a weight or a coordinate. */
    DATA,
    /** The length of an array or a list of lines, or the number of vertices. */
    LENGTH,
    /** A side of a grid. */
    SIDE,
    /** The number of rounds of a block that has sizes of its own. */
    CASES
  }

  /** The role of each field, by id. */
  static List<Role> all(Declaration declaration) {
    List<Role> roles = new ArrayList<>();
    for (Field field : declaration.fields()) {
      roles.add(field.isInteger() ? of(field, declaration) : new Role(Kind.DATA, 0));
    }
    return List.copyOf(roles);
  }

  private static Role of(Field field, Declaration declaration) {
    boolean side = false;
    boolean cases = false;
    int unit = 0;
    for (Field sized : declaration.fields()) {
      if (sized.rows().mentions(field)
          || sized.columns().low().mentions(field)
          || sized.columns().high().mentions(field)) {
        side |= sized.shape() == Field.Shape.GRID;
        unit += sized.cell().width();
      }
    }
    for (Repeat repeat : declaration.repeats()) {
      if (repeat.count().mentions(field)) {
        cases |= isCase(repeat.body());
        for (Field inner : repeat.body().fields()) {
          unit += Math.max(Fitter.LINE_BYTES, inner.cell().width());
        }
      } else if (repeat.graph() != null && repeat.graph().vertices().high().mentions(field)) {
        unit += Fitter.LINE_BYTES;
      }
    }
    Kind kind = unit == 0 ? Kind.DATA : Kind.LENGTH;
    return new Role(side ? Kind.SIDE : cases ? Kind.CASES : kind, unit);
  }

  private static boolean isCase(Block block) {
    return !block.repeats().isEmpty()
        || block.statements().stream().filter(Statement.Line.class::isInstance).count() > 1;
  }
}

package dev.gauntlet.format;

import java.util.ArrayList;
import java.util.List;

/** One grid of an input, for drawing: the field's name, and rows of cells as they are written. */
public record InputGrid(String name, List<List<String>> rows) {

  /** In the order of the input; a grid without cells is left out. */
  static List<InputGrid> in(Frame document) {
    List<InputGrid> grids = new ArrayList<>();
    for (Frame frame : document.all()) {
      for (Field field : frame.block.fields()) {
        Value value = frame.get(field);
        if (field.shape() == Field.Shape.GRID && value.cells().length > 0) {
          grids.add(new InputGrid(field.name(), rows(field.cell(), value)));
        }
      }
    }
    return grids;
  }

  private static List<List<String>> rows(Cell kind, Value value) {
    List<List<String>> rows = new ArrayList<>();
    for (int i = 0; i < value.cells().length; i++) {
      if (i % value.columns() == 0) {
        rows.add(new ArrayList<>());
      }
      rows.get(rows.size() - 1).add(Printer.show(kind, value.cells()[i]));
    }
    return rows;
  }
}

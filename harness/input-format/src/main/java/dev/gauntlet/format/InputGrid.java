package dev.gauntlet.format;

import dev.gauntlet.format.model.CellType;
import dev.gauntlet.format.model.Field;
import dev.gauntlet.format.model.FieldValue;
import dev.gauntlet.format.model.Frame;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** One grid of an input, for display: the name of its field, and the text of each cell by row. */
public record InputGrid(String name, List<List<String>> rows) {

  /** The grids of a document in the order of the input. Each layer is a grid, and none is empty. */
  static List<InputGrid> in(Frame document) {
    List<InputGrid> grids = new ArrayList<>();
    for (Frame frame : document.all()) {
      for (Field field : frame.block.fields()) {
        FieldValue value = frame.get(field);
        if (field.shape() == Field.Shape.GRID && value.cells().length > 0) {
          List<List<String>> rows = rows(field.type(), value);
          for (int layer = 0; layer < value.layers(); layer++) {
            String name = field.name() + (field.layers() == null ? "" : "[" + (layer + 1) + "]");
            int first = layer * value.rows();
            grids.add(new InputGrid(name, rows.subList(first, first + value.rows())));
          }
        }
      }
    }
    return grids;
  }

  private static List<List<String>> rows(CellType type, FieldValue value) {
    List<String> cells = Arrays.stream(value.cells()).mapToObj(type::text).toList();
    return IntStream.range(0, value.totalRows())
        .mapToObj(row -> cells.subList(row * value.columns(), (row + 1) * value.columns()))
        .toList();
  }
}

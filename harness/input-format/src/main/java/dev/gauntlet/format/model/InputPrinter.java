package dev.gauntlet.format.model;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

/** Writes a document as the bytes of an input, with line feeds and single spaces. */
public final class InputPrinter {
  private final StringBuilder out = new StringBuilder(128);

  private InputPrinter() {}

  public static byte[] print(Frame document) {
    InputPrinter printer = new InputPrinter();
    printer.frame(document);
    return printer.out.toString().getBytes(ISO_8859_1);
  }

  private void frame(Frame frame) {
    for (Statement statement : frame.block.statements()) {
      if (statement instanceof Statement.Line line) {
        line(line, frame);
      } else if (statement instanceof Statement.Repeat repeat) {
        frame.rounds(repeat).forEach(this::frame);
        if (repeat.until() != null && repeat.until().sentinel() != null) {
          out.append(repeat.until().sentinel()).append('\n');
        }
      }
    }
  }

  private void line(Statement.Line line, Frame frame) {
    boolean present = false;
    for (Field field : line.fields()) {
      FieldValue value = frame.get(field);
      if (field.shape() == Field.Shape.GRID) {
        grid(field, value);
      } else if (!value.isNone()) {
        row(field, value, 0);
        present = true;
      }
    }
    out.append(present ? "\n" : "");
  }

  private void grid(Field field, FieldValue value) {
    for (int layer = 0; layer < value.layers(); layer++) {
      for (int row = 0; row < value.rows(); row++) {
        row(field, value, (layer * value.rows() + row) * value.columns());
        out.append('\n');
      }
      out.append(field.hasBlankLineAfterLayer(layer + 1 == value.layers()) ? "\n" : "");
    }
  }

  private void row(Field field, FieldValue value, int start) {
    if (value.alternative() >= 0) {
      token(field.alternatives().get(value.alternative()));
    }
    for (int column = 0; column < value.columns(); column++) {
      long cell = value.cells()[start + column];
      if (column > 0 && field.type() instanceof CellType.Alphabet) {
        out.append((char) cell);
      } else {
        token(field.type().text(cell));
      }
    }
  }

  private void token(String text) {
    boolean startsLine = out.isEmpty() || out.charAt(out.length() - 1) == '\n';
    out.append(startsLine ? "" : " ").append(text);
  }
}

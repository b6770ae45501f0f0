package dev.gauntlet.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

/** Writes a document as an input, with line feeds and single spaces. */
final class Printer {
  private final StringBuilder out = new StringBuilder(128);

  private Printer() {}

  static byte[] print(Frame document) {
    Printer printer = new Printer();
    printer.frame(document);
    return printer.out.toString().getBytes(ISO_8859_1);
  }

  private void frame(Frame frame) {
    for (Statement statement : frame.block.statements()) {
      if (statement instanceof Statement.Line line) {
        line(line, frame);
      } else if (statement instanceof Statement.Repeat repeat) {
        for (Frame round : frame.rounds(repeat)) {
          frame(round);
        }
      }
    }
  }

  private void line(Statement.Line line, Frame frame) {
    boolean present = false;
    for (Field field : line.fields()) {
      Value value = frame.get(field);
      for (int row = 0; row < value.rows(); row++) {
        if (row > 0) {
          out.append('\n');
        }
        row(field, value, row * value.columns());
        present = true;
      }
    }
    if (present) {
      out.append('\n');
    }
  }

  private void row(Field field, Value value, int start) {
    if (value.alternative() >= 0) {
      separate();
      out.append(field.alternatives().get(value.alternative()));
    }
    for (int column = 0; column < value.columns(); column++) {
      long cell = value.cells()[start + column];
      if (column == 0 || !(field.cell() instanceof Cell.Symbol)) {
        separate();
      }
      if (field.cell() instanceof Cell.Symbol) {
        out.append((char) cell);
      } else {
        out.append(show(field.cell(), cell));
      }
    }
  }

  static String show(Cell kind, long cell) {
    if (kind instanceof Cell.Numeric number) {
      return number.show(cell);
    }
    return kind instanceof Cell.Word word
        ? word.words().get((int) cell)
        : Character.toString((int) cell);
  }

  private void separate() {
    if (!out.isEmpty() && out.charAt(out.length() - 1) != '\n') {
      out.append(' ');
    }
  }
}

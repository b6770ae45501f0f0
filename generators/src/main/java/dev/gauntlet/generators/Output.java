package dev.gauntlet.generators;

import java.io.PrintStream;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.List;

/** Buffered lines of UTF-8, each ended by a line feed. {@link Generator#run} flushes them. */
public final class Output {
  private static final int BUFFER_CHARS = 1 << 16;

  private final PrintStream sink;
  private final StringBuilder buffer = new StringBuilder();
  private boolean lineStarted;

  Output(PrintStream sink) {
    this.sink = sink;
  }

  /** Writes the fields with one space between them. Arrays and collections are spread out. */
  public void line(Object... fields) {
    field(fields);
    buffer.append('\n');
    lineStarted = false;
    drainIfFull();
  }

  /** Writes one line per row. */
  public void grid(Grid grid) {
    for (int row = 0; row < grid.rows(); row++) {
      line(grid.row(row));
    }
  }

  /** Writes one line {@code from to} per edge. */
  public void edges(List<Edge> edges) {
    for (Edge edge : edges) {
      line(edge.from(), edge.to());
    }
  }

  /** Writes one line {@code from to weight} per edge. */
  public void weightedEdges(List<Edge> edges) {
    for (Edge edge : edges) {
      line(edge.from(), edge.to(), edge.weight());
    }
  }

  /** Formats a number with this many digits after the point, for {@link #line}. */
  public static String fixed(double value, int digits) {
    return new BigDecimal(value).setScale(digits, RoundingMode.HALF_EVEN).toPlainString();
  }

  void flush() {
    drain();
    sink.flush();
  }

  private void field(Object field) {
    if (field instanceof int[] values) {
      for (int value : values) {
        startField().append(value);
      }
    } else if (field instanceof long[] values) {
      for (long value : values) {
        startField().append(value);
      }
    } else if (field instanceof Object[] values) {
      for (Object value : values) {
        field(value);
      }
    } else if (field instanceof Collection<?> values) {
      field(values.toArray());
    } else if (field instanceof char[] word) {
      startField().append(word);
    } else if (field instanceof Double || field instanceof Float || field instanceof double[]) {
      throw new IllegalArgumentException(
          "JDKs spell fractions differently: write Output.fixed(value, digits)");
    } else if (field.getClass().isArray()) {
      throw new IllegalArgumentException(
          "cannot write a " + field.getClass().getSimpleName() + ": use an int[] or a list");
    } else {
      startField().append(field);
    }
  }

  private StringBuilder startField() {
    drainIfFull();
    if (lineStarted) {
      buffer.append(' ');
    }
    lineStarted = true;
    return buffer;
  }

  private void drainIfFull() {
    if (buffer.length() >= BUFFER_CHARS) {
      drain();
    }
  }

  private void drain() {
    byte[] bytes = buffer.toString().getBytes(StandardCharsets.UTF_8);
    sink.write(bytes, 0, bytes.length);
    buffer.setLength(0);
  }
}

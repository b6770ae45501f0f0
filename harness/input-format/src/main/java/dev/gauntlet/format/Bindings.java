package dev.gauntlet.format;

/** The values that expressions see while a document in memory is walked. */
final class Bindings implements Expr.Values {
  final Totals totals;
  private final Frame[] frames;
  private final Value[] talliedValues;
  private final long[] tallied;

  Bindings(Declaration declaration) {
    totals = new Totals(declaration);
    frames = new Frame[declaration.repeats().size() + 1];
    talliedValues = new Value[declaration.tallies().size()];
    tallied = new long[talliedValues.length];
  }

  /** Makes this the current round of its block. */
  void open(Frame frame) {
    frames[frame.block.id()] = frame;
  }

  Frame frame(int block) {
    return frames[block];
  }

  Value get(Field field) {
    return frames[field.block()].get(field);
  }

  int offset(Expr.Index index, long row, long column) {
    Value value = get(index.field());
    if (row < 1 || row > value.rows() || column < 1 || column > value.columns()) {
      throw index.outside(row, column);
    }
    return (int) ((row - 1) * value.columns() + column - 1);
  }

  @Override
  public long scalar(Field field) {
    return get(field).scalar();
  }

  @Override
  public long cell(Expr.Index index, long row, long column) {
    return get(index.field()).cells()[offset(index, row, column)];
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // A value that was replaced is tallied again.
  public long tally(Expr.Tally tally) {
    Value value = get(tally.field());
    if (talliedValues[tally.id()] != value) {
      long result = 0;
      for (int i = 0; i < value.cells().length; i++) {
        result = tally.with(result, value.cells()[i], i == 0);
      }
      talliedValues[tally.id()] = value;
      tallied[tally.id()] = result;
    }
    return tallied[tally.id()];
  }

  @Override
  public long total(Expr.Total total) {
    return totals.get(total);
  }
}

package dev.gauntlet.format.generate;

import dev.gauntlet.format.model.Declaration;
import dev.gauntlet.format.model.Environment;
import dev.gauntlet.format.model.Expr;
import dev.gauntlet.format.model.Field;
import dev.gauntlet.format.model.FieldValue;
import dev.gauntlet.format.model.Frame;
import dev.gauntlet.format.model.Position;

/** The environment of a document in memory: it reads the current round of each block. */
final class DocumentEnvironment extends Environment {

  private static final long MAX_STEPS = 50_000_000;

  private final Frame[] frames;
  private final FieldValue[] cachedValues;
  private final long[] results;

  DocumentEnvironment(Declaration declaration) {
    super(declaration, MAX_STEPS);
    frames = new Frame[declaration.repeats().size() + 1];
    cachedValues = new FieldValue[declaration.aggregates().size()];
    results = new long[cachedValues.length];
  }

  /** Makes this the current round of its block. */
  void open(Frame frame) {
    frames[frame.block.id()] = frame;
  }

  Frame frame(int block) {
    return frames[block];
  }

  FieldValue get(Field field) {
    return frames[field.block()].get(field);
  }

  @Override
  public long scalar(Field field) {
    return get(field).scalar();
  }

  @Override
  public long cell(Expr.Index index, Position at) {
    FieldValue value = get(index.field());
    return value.cells()[value.offset(index.field(), at)];
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // The result is cached until the value is replaced.
  public long aggregate(Expr.Aggregate aggregate) {
    FieldValue value = get(aggregate.field());
    if (cachedValues[aggregate.id()] != value) {
      long result = 0;
      for (int i = 0; i < value.cells().length; i++) {
        result = aggregate.accumulate(result, value.cells()[i], i == 0);
      }
      cachedValues[aggregate.id()] = value;
      results[aggregate.id()] = result;
    }
    return results[aggregate.id()];
  }

  /** Overrides the result of an aggregate or a total that has just been evaluated. */
  void assume(Expr leaf, long result) {
    if (leaf instanceof Expr.Total total) {
      sums[total.id()] = result;
    } else {
      results[((Expr.Aggregate) leaf).id()] = result;
    }
  }

  long[] saveSums() {
    return sums.clone();
  }

  void restoreSums(long[] saved) {
    sums = saved.clone();
  }
}

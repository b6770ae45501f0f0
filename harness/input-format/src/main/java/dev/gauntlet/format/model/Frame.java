package dev.gauntlet.format.model;

import dev.gauntlet.format.model.Statement.Block;
import dev.gauntlet.format.model.Statement.Repeat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The values of one round of a block. The frame of the outermost block holds a whole input and is
 * called a document.
 */
public final class Frame {
  public final Block block;
  private final FieldValue[] values;
  private final List<List<Frame>> rounds;

  public Frame(Block block) {
    this.block = block;
    values = new FieldValue[block.fields().size()];
    Arrays.fill(values, FieldValue.NONE);
    rounds = block.repeats().isEmpty() ? List.of() : new ArrayList<>();
    for (int i = 0; i < block.repeats().size(); i++) {
      rounds.add(new ArrayList<>());
    }
  }

  /** NONE if the field is absent or belongs to another block. */
  public FieldValue get(Field field) {
    return field.block() == block.id() ? values[field.slot()] : FieldValue.NONE;
  }

  public void set(Field field, FieldValue value) {
    values[field.slot()] = value;
  }

  /** The rounds of a repeat. The caller may change the list. */
  public List<Frame> rounds(Repeat repeat) {
    return rounds.get(repeat.slot());
  }

  public boolean isEmpty() {
    return Arrays.stream(values).allMatch(FieldValue::isNone)
        && rounds.stream().allMatch(List::isEmpty);
  }

  public void clear() {
    Arrays.fill(values, FieldValue.NONE);
    rounds.forEach(List::clear);
  }

  /** This frame and all frames inside it, in the order of the input. */
  public List<Frame> all() {
    List<Frame> all = new ArrayList<>();
    collect(all);
    return all;
  }

  private void collect(List<Frame> all) {
    all.add(this);
    rounds.forEach(list -> list.forEach(round -> round.collect(all)));
  }

  public Frame copy() {
    Frame copy = new Frame(block);
    System.arraycopy(values, 0, copy.values, 0, values.length);
    for (int i = 0; i < rounds.size(); i++) {
      for (Frame round : rounds.get(i)) {
        copy.rounds.get(i).add(round.copy());
      }
    }
    return copy;
  }
}

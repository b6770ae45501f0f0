package dev.gauntlet.format;

import dev.gauntlet.format.Statement.Block;
import dev.gauntlet.format.Statement.Repeat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** One round of a block, held in memory. The frame of the outermost block is a whole input. */
final class Frame {
  final Block block;
  private final Value[] values;
  private final List<List<Frame>> rounds;

  Frame(Block block) {
    this.block = block;
    values = new Value[block.fields().size()];
    Arrays.fill(values, Value.NONE);
    rounds = block.repeats().isEmpty() ? List.of() : new ArrayList<>();
    for (int i = 0; i < block.repeats().size(); i++) {
      rounds.add(new ArrayList<>());
    }
  }

  Value get(Field field) {
    return values[field.slot()];
  }

  void set(Field field, Value value) {
    values[field.slot()] = value;
  }

  /** The live list, for the caller to change. */
  List<Frame> rounds(Repeat repeat) {
    return rounds.get(repeat.slot());
  }

  /** This frame and all below it, in the order of the input. */
  List<Frame> all() {
    List<Frame> all = new ArrayList<>();
    collect(all);
    return all;
  }

  private void collect(List<Frame> all) {
    all.add(this);
    for (List<Frame> list : rounds) {
      for (Frame round : list) {
        round.collect(all);
      }
    }
  }

  Frame copy() {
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

package dev.gauntlet.format;

import dev.gauntlet.format.Splice.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The shrinking moves that drop cases, rows, columns, elements, edges and vertices. */
final class Cuts {
  private static final Frame BLANK =
      new Frame(new Statement.Block(-1, List.of(), List.of(), List.of()));

  private final Descent descent;
  private final List<Axis> axes;

  Cuts(Descent descent, List<Axis> axes) {
    this.descent = descent;
    this.axes = axes;
  }

  /**
   * Splits each axis into chunks and tries without each; false if there are no finer ones. The
   * rounds of a block share the parts, so whole cases go before anything inside one is tried.
   */
  boolean chunks(int parts) {
    int[] rounds = new int[descent.declaration.repeats().size() + 1];
    descent.frames().forEach(frame -> rounds[frame.block.id()]++);
    int size = descent.best().length;
    boolean finer = false;
    for (int index = 0; index < descent.frames().size(); index++) {
      for (Axis axis : axes) {
        Frame frame = frame(index);
        if (axis.spare(frame) == 0) {
          continue;
        }
        int length = axis.length(frame);
        int share = parts / Math.max(1, rounds[frame.block.id()]);
        // An axis that only bounds some coordinates can be far longer than the input.
        int finest = length > size ? Math.min(length, 16) : length;
        if (share >= 2 && share / 2 <= finest) {
          chunks(index, axis, (length + share - 1) / share);
        }
        finer |= share < Math.max(2, finest);
      }
      if (isRealGain(size, descent.best().length)) {
        return true;
      }
    }
    return finer;
  }

  /** Whether so much has gone that the coarse chunks are worth trying again. */
  static boolean isRealGain(int sizeBefore, int sizeNow) {
    return sizeNow < sizeBefore - sizeBefore / 4;
  }

  /** Merges the ends of each edge, which keeps a graph connected and a tree a tree. */
  void contractions() {
    for (int index = 0; index < descent.frames().size(); index++) {
      for (Axis axis : axes) {
        contract(index, axis);
      }
    }
  }

  /** Every way to drop one position, as moves that can be combined with others. */
  List<Consumer<List<Frame>>> singles() {
    List<Consumer<List<Frame>>> moves = new ArrayList<>();
    for (int index = 0; index < descent.frames().size(); index++) {
      Frame frame = frame(index);
      for (Axis axis : axes) {
        int length = axis.spare(frame) > 0 ? axis.length(frame) : 0;
        for (int from = Math.min(length, descent.best().length) - 1; from >= 0; from--) {
          moves.add(move(index, axis, new Splice(Kind.DROP, from, 1)));
        }
      }
    }
    return moves;
  }

  /** A repair can take frames away while a pass is going over them; no axis is in the blank. */
  private Frame frame(int index) {
    return index < descent.frames().size() ? descent.frames().get(index) : BLANK;
  }

  private void chunks(int index, Axis axis, int chunk) {
    int length = axis.length(frame(index));
    for (int end = length; end > 0; end -= chunk) {
      Frame frame = frame(index);
      int from = Math.max(0, end - chunk);
      int count = Math.min(Math.min(end, axis.length(frame)) - from, axis.spare(frame));
      if (count > 0) {
        drop(index, axis, from, count);
      }
    }
  }

  private void drop(int index, Axis axis, int from, int count) {
    if (descent.attempt(move(index, axis, new Splice(Kind.DROP, from, count)))
        || !axis.hasCoordinates()
        || descent.attempt(move(index, axis, new Splice(Kind.PRUNE, from, count)))
        || descent.attempt(move(index, axis, new Splice(Kind.DROP, from, count, from - 1)))) {
      return;
    }
    if (count == 1) {
      descent.attempt(move(index, axis, new Splice(Kind.SLIDE, from, count)));
    }
  }

  private void contract(int index, Axis axis) {
    for (int line = index + 1; line < descent.frames().size(); line++) {
      Frame frame = frame(index);
      Frame edge = descent.frames().get(line);
      if (axis.spare(frame) == 0 || edge.block.id() <= frame.block.id()) {
        return;
      }
      int[] ends =
          edge.block.fields().stream()
              .filter(f -> axis.bounds(f) && f.isInteger() && !edge.get(f).isNone())
              .mapToInt(f -> (int) axis.position(f, edge.get(f).scalar()))
              .filter(position -> position >= 0)
              .toArray();
      if (ends.length == 2
          && ends[0] != ends[1]
          && (descent.attempt(move(index, axis, new Splice(Kind.DROP, ends[0], 1, ends[1])))
              || descent.attempt(move(index, axis, new Splice(Kind.DROP, ends[1], 1, ends[0]))))) {
        line--;
      }
    }
  }

  private static Consumer<List<Frame>> move(int index, Axis axis, Splice splice) {
    return frames -> {
      // An earlier move of a combination may have used up the axis.
      if (index < frames.size() && axis.length(frames.get(index)) >= splice.count()) {
        axis.apply(frames.get(index), splice);
      }
    };
  }
}

package dev.gauntlet.format.shrink;

import dev.gauntlet.format.generate.Dimension;
import dev.gauntlet.format.generate.Splice;
import dev.gauntlet.format.generate.Splice.Kind;
import dev.gauntlet.format.model.Frame;
import dev.gauntlet.format.model.Statement;
import dev.gauntlet.format.shrink.ShrinkState.Move;
import java.util.ArrayList;
import java.util.List;

/**
 * Shrinks grids, arrays, repeats and graphs by removing rows, columns, elements, rounds and
 * vertices. {@link Dimension} updates the counts and coordinates that depend on them.
 */
final class GridAndListShrinker {
  private static final Frame EMPTY =
      new Frame(new Statement.Block(-1, List.of(), List.of(), List.of()));

  private final ShrinkState state;
  private final List<Dimension> dimensions;

  GridAndListShrinker(ShrinkState state) {
    this.state = state;
    dimensions = Dimension.all(state.declaration);
  }

  /**
   * Splits each dimension into chunks and tries to remove each. Returns whether smaller chunks are
   * left to try. The rounds of a block share the parts, so whole cases are tried before anything
   * inside a case.
   */
  boolean removeChunks(int parts) {
    int[] rounds = new int[state.declaration.repeats().size() + 1];
    state.frames().forEach(frame -> rounds[frame.block.id()]++);
    int size = state.best().length;
    boolean finer = false;
    for (int index = 0; index < state.frames().size(); index++) {
      for (Dimension dimension : dimensions) {
        Frame frame = frame(index);
        if (dimension.removable(frame) == 0) {
          continue;
        }
        int length = dimension.length(frame);
        int share = parts / Math.max(1, rounds[frame.block.id()]);
        // A dimension that only bounds coordinates can be much longer than the input.
        int finest = length > size ? Math.min(length, 16) : length;
        if (share >= 2 && share / 2 <= finest) {
          removeChunks(index, dimension, (length + share - 1) / share);
        }
        finer |= share < Math.max(2, finest);
      }
      if (isLargeGain(size, state.best().length)) {
        return true;
      }
    }
    return finer;
  }

  /** Whether the input has shrunk so much that large chunks are worth trying again. */
  static boolean isLargeGain(int sizeBefore, int sizeNow) {
    return sizeNow < sizeBefore - sizeBefore / 4;
  }

  /** Merges the ends of each edge, which keeps a graph connected and a tree a tree. */
  void contractEdges() {
    for (int index = 0; index < state.frames().size(); index++) {
      for (Dimension dimension : dimensions) {
        contract(index, dimension);
      }
    }
  }

  /** Every way to remove one position, as moves that can be combined with others. */
  List<Move> singleRemovals() {
    List<Move> moves = new ArrayList<>();
    for (int index = 0; index < state.frames().size(); index++) {
      Frame frame = frame(index);
      for (Dimension dimension : dimensions) {
        int length = dimension.removable(frame) > 0 ? dimension.length(frame) : 0;
        for (int from = Math.min(length, state.best().length) - 1; from >= 0; from--) {
          moves.add(move(index, dimension, new Splice(Kind.REMOVE, from, 1)));
        }
      }
    }
    return moves;
  }

  /** An accepted candidate can have fewer frames. An index past the end gives an empty frame. */
  private Frame frame(int index) {
    return index < state.frames().size() ? state.frames().get(index) : EMPTY;
  }

  private void removeChunks(int index, Dimension dimension, int chunk) {
    int length = dimension.length(frame(index));
    for (int end = length; end > 0; end -= chunk) {
      Frame frame = frame(index);
      int from = Math.max(0, end - chunk);
      int count =
          Math.min(Math.min(end, dimension.length(frame)) - from, dimension.removable(frame));
      if (count > 0) {
        remove(index, dimension, from, count);
      }
    }
  }

  private void remove(int index, Dimension dimension, int from, int count) {
    if (state.attempt(move(index, dimension, new Splice(Kind.REMOVE, from, count)))
        || !dimension.hasCoordinates()
        || state.attempt(move(index, dimension, new Splice(Kind.REMOVE_LINES, from, count)))
        || state.attempt(move(index, dimension, new Splice(Kind.REMOVE, from, count, from - 1)))) {
      return;
    }
    if (count == 1) {
      state.attempt(move(index, dimension, new Splice(Kind.REMOVE_ONLY, from, count)));
    }
  }

  private void contract(int index, Dimension dimension) {
    for (int line = index + 1; line < state.frames().size(); line++) {
      Frame frame = frame(index);
      Frame edge = state.frames().get(line);
      if (dimension.removable(frame) == 0 || edge.block.id() <= frame.block.id()) {
        return;
      }
      int[] ends =
          edge.block.fields().stream()
              .filter(f -> dimension.bounds(f) && f.isInteger() && !edge.get(f).isNone())
              .mapToInt(f -> (int) dimension.position(f, edge.get(f).scalar()))
              .filter(position -> position >= 0)
              .toArray();
      if (ends.length == 2
          && ends[0] != ends[1]
          && (state.attempt(move(index, dimension, new Splice(Kind.REMOVE, ends[0], 1, ends[1])))
              || state.attempt(
                  move(index, dimension, new Splice(Kind.REMOVE, ends[1], 1, ends[0]))))) {
        line--;
      }
    }
  }

  private static Move move(int index, Dimension dimension, Splice splice) {
    return frames -> {
      // An earlier move of a combination may have made the dimension too short.
      if (index < frames.size() && dimension.length(frames.get(index)) >= splice.count()) {
        dimension.apply(frames.get(index), splice);
      }
    };
  }
}

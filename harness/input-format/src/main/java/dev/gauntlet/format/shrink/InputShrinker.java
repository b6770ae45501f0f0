package dev.gauntlet.format.shrink;

import dev.gauntlet.format.generate.FieldUsage;
import dev.gauntlet.format.generate.RandomEdits;
import dev.gauntlet.format.generate.RandomValues;
import dev.gauntlet.format.generate.SeededRandom;
import dev.gauntlet.format.model.Declaration;
import dev.gauntlet.format.model.Frame;
import dev.gauntlet.format.shrink.ShrinkState.Move;
import dev.gauntlet.format.validate.StatementValidator;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/**
 * Shrinks a failing input. It tries the cheap moves that remove much first, and searches for
 * combinations of moves only when those make no more progress.
 */
public final class InputShrinker {
  /** The number of pairs of moves is quadratic, so only inputs up to this size get a search. */
  private static final int MAX_SEARCH_BYTES = 1500;

  private static final int MAX_PAIRS = 3000;
  private static final int MAX_GUESSES = 30_000;

  private final ShrinkState state;
  private final RandomEdits edits;
  private final List<FieldUsage> usages;
  private final GridAndListShrinker sizes;
  private final CellShrinker cells;
  private final SeededRandom random = new SeededRandom(0);

  private InputShrinker(ShrinkState state) {
    this.state = state;

    edits = new RandomEdits(state.declaration, random);
    usages = FieldUsage.all(state.declaration);
    sizes = new GridAndListShrinker(state);
    cells = new CellShrinker(state);
  }

  /** Returns the input unchanged if it is invalid or too large to load. */
  public static byte[] shrink(
      Declaration declaration, byte[] input, Predicate<byte[]> stillFails, BooleanSupplier stop) {
    return StatementValidator.load(declaration, input)
        .map(document -> new ShrinkState(declaration, input, document, stillFails, stop))
        .map(state -> new InputShrinker(state).run())
        .orElse(input);
  }

  private byte[] run() {
    try {
      do {
        applySingleMoves();
      } while (size() <= MAX_SEARCH_BYTES && (tryPairs() || tryRandom()));
      applySingleMoves();
      return state.best();
    } catch (ShrinkState.Stopped e) {
      return state.best();
    }
  }

  /** Applies single moves until none works. */
  private void applySingleMoves() {
    int steps = -1;
    while (steps != state.steps()) {
      steps = state.steps();
      applyChunkMoves();
      sizes.contractEdges();
      cells.rescale();
      cells.rename();
      cells.lowerCells();
    }
  }

  /** Tries smaller and smaller chunks, and starts again after each large gain. */
  private void applyChunkMoves() {
    int parts = 2;
    int sizeAtStart = size();
    boolean finer = true;
    while (finer && parts < 1 << 30) {
      finer = sizes.removeChunks(parts);
      if (GridAndListShrinker.isLargeGain(sizeAtStart, size())) {
        sizeAtStart = size();
        parts = 2;
        finer = true;
      } else {
        // Resets use larger chunks than removals: after a reset, fewer removals still fail.
        finer |= parts < 4 || cells.resetChunks(parts / 4);
        parts *= 2;
      }
    }
  }

  /** Tries a removal together with a change of 1 in a number, or with another removal. */
  private boolean tryPairs() {
    List<Move> removals = sizes.singleRemovals();
    return pairs(cells.unitSteps(), removals) || pairs(removals, removals);
  }

  private boolean pairs(List<Move> firsts, List<Move> seconds) {
    long all = (long) firsts.size() * seconds.size();
    for (int i = 0; i < Math.min(all, MAX_PAIRS); i++) {
      long pair = all <= MAX_PAIRS ? i : random.between(0, all - 1);
      Move first = firsts.get((int) (pair / seconds.size()));
      if (state.attempt(first.andThen(seconds.get((int) (pair % seconds.size())))::accept)) {
        return true;
      }
    }
    return false;
  }

  /**
   * Tries seeded random candidates: removals with a few random changes, and new small inputs. The
   * longer the best input still is, the more candidates it gets.
   */
  private boolean tryRandom() {
    int size = size();
    long guesses = Math.min(MAX_GUESSES, 200 + (long) size * size * size / 50);
    for (int i = 0; i < guesses && size() == size; i++) {
      Frame document = new Frame(state.declaration.root());
      if (i % 3 != 0) {
        document = state.frames().get(0).copy();
        for (int changes = random.logUniform(3); changes > 0; changes--) {
          edits.change(document);
        }
        for (int removals = random.logUniform(3); removals > 0; removals--) {
          edits.remove(document);
        }
      }
      state.offer(
          document, new RandomValues(usages, random, 0.1 + 0.3 * random.nextDouble()), random);
    }
    return size() < size;
  }

  private int size() {
    return state.best().length;
  }
}

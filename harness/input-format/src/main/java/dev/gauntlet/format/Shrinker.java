package dev.gauntlet.format;

import java.util.List;
import java.util.function.Consumer;

/** Orders the shrinking moves: the cheap and sweeping ones first, the searches when they stall. */
final class Shrinker {
  /** Combined moves are quadratic in number, so they wait until the input has this many bytes. */
  private static final int SMALL = 1500;

  private static final int MAX_PAIRS = 3000;
  private static final int MAX_GUESSES = 30_000;

  private final Descent descent;
  private final Generator generator;
  private final Cuts cuts;
  private final Simplifications simplifications;
  private final Dice dice = new Dice(0);

  Shrinker(Descent descent, Generator generator) {
    this.descent = descent;
    this.generator = generator;
    cuts = new Cuts(descent, generator.edits().axes());
    simplifications = new Simplifications(descent);
  }

  byte[] run() {
    try {
      do {
        descend();
      } while (size() <= SMALL && (combine() || guess()));
      descend();
      return descent.best();
    } catch (Descent.Stopped e) {
      return descent.best();
    }
  }

  /** Single moves, until none works. */
  private void descend() {
    int steps = -1;
    while (steps != descent.steps()) {
      steps = descent.steps();
      halve();
      cuts.contractions();
      simplifications.rescale();
      simplifications.rename();
      simplifications.cells();
    }
  }

  /** Ever finer chunks, starting over after each real gain. */
  private void halve() {
    int parts = 2;
    int sizeAtStart = size();
    boolean finer = true;
    while (finer && parts < 1 << 30) {
      finer = cuts.chunks(parts);
      if (Cuts.isRealGain(sizeAtStart, size())) {
        sizeAtStart = size();
        parts = 2;
        finer = true;
      } else {
        // Blanks lag behind, since a blanked input has less left that a cut could keep failing.
        finer |= parts < 4 || simplifications.blocks(parts / 4);
        parts *= 2;
      }
    }
  }

  /** A cut together with a step in a number, or with another cut. */
  private boolean combine() {
    List<Consumer<List<Frame>>> drops = cuts.singles();
    return pairs(simplifications.nudges(), drops) || pairs(drops, drops);
  }

  private boolean pairs(List<Consumer<List<Frame>>> firsts, List<Consumer<List<Frame>>> seconds) {
    long all = (long) firsts.size() * seconds.size();
    for (int i = 0; i < Math.min(all, MAX_PAIRS); i++) {
      long pair = all <= MAX_PAIRS ? i : dice.between(0, all - 1);
      Consumer<List<Frame>> first = firsts.get((int) (pair / seconds.size()));
      if (descent.attempt(first.andThen(seconds.get((int) (pair % seconds.size()))))) {
        return true;
      }
    }
    return false;
  }

  /**
   * Seeded guesses at a shorter input: cuts with a few random changes, and new small inputs. The
   * longer the best one still is, the more guesses it is worth.
   */
  private boolean guess() {
    int size = size();
    long guesses = Math.min(MAX_GUESSES, 200 + (long) size * size * size / 50);
    for (int i = 0; i < guesses && size() == size; i++) {
      Frame document = new Frame(descent.declaration.root());
      if (i % 3 != 0) {
        document = descent.frames().get(0).copy();
        for (int changes = dice.span(3); changes > 0; changes--) {
          generator.edits().change(document, dice);
        }
        for (int drops = dice.span(3); drops > 0; drops--) {
          generator.edits().drop(document, dice);
        }
      }
      descent.offer(document, generator.swarm(dice, 0.1 + 0.3 * dice.fraction()), dice);
    }
    return size() < size;
  }

  private int size() {
    return descent.best().length;
  }
}

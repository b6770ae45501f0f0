package dev.gauntlet.run;

import dev.gauntlet.limits.Limits;
import dev.gauntlet.program.Program;
import dev.gauntlet.sandbox.Box;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * A program with all that is needed to start it.
 *
 * @param grantFiles adds to the program's box the files that it may use, as a checker needs
 */
public record Launch(
    Program program, List<String> arguments, Limits limits, UnaryOperator<Box> grantFiles) {

  public Launch(Program program, List<String> arguments, Limits limits) {
    this(program, arguments, limits, box -> box);
  }
}

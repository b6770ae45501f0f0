package dev.gauntlet.verify.mutation;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;

/**
 * Mutations that move the bound of a comparison, or make a condition always true or always false.
 */
final class Conditions {
  /**
   * In the order of the opcodes IFEQ to IFLE and IF_ICMPEQ to IF_ICMPLE. Each pair are opposites.
   */
  private static final List<String> OPERATORS = List.of("==", "!=", "<", ">=", ">", "<=");

  private Conditions() {}

  static boolean isConditional(@Nullable AbstractInsnNode instruction) {
    return instruction instanceof JumpInsnNode && instruction.getOpcode() != Opcodes.GOTO;
  }

  static List<Edit> edits(InsnList code, JumpInsnNode jump) {
    List<Edit> edits = new ArrayList<>();
    boolean jumpsIfTrue = jumpsIfTrue(code, jump);
    int opcode = jump.getOpcode();
    int operator = opcode <= Opcodes.IF_ICMPLE ? (opcode - Opcodes.IFEQ) % OPERATORS.size() : 0;
    if (operator >= 2) {
      // This swaps < with <=, and >= with >.
      int moved = 7 - operator;
      int flip = jumpsIfTrue ? 0 : 1;
      edits.add(
          new Edit(
              "'"
                  + OPERATORS.get(operator ^ flip)
                  + "' becomes '"
                  + OPERATORS.get(moved ^ flip)
                  + "'",
              new JumpInsnNode(opcode - operator + moved, jump.label)));
    }
    // An endless loop would be killed by any test, and would only waste time.
    if (!leavesLoop(code, jump)) {
      edits.add(constant("the condition is always true", jump, jumpsIfTrue));
    }
    edits.add(constant("the condition is always false", jump, !jumpsIfTrue));
    return edits;
  }

  private static Edit constant(String change, JumpInsnNode jump, boolean jumps) {
    boolean twoOperands =
        jump.getOpcode() >= Opcodes.IF_ICMPEQ && jump.getOpcode() <= Opcodes.IF_ACMPNE;
    return new Edit(
        change,
        new InsnNode(twoOperands ? Opcodes.POP2 : Opcodes.POP),
        new InsnNode(Opcodes.ICONST_0),
        new JumpInsnNode(jumps ? Opcodes.IFEQ : Opcodes.IFNE, jump.label));
  }

  /**
   * The compiler jumps when a condition is false, except at the end of a do-while loop and after an
   * operand of {@code ||}. The answer affects only how a change is described.
   */
  private static boolean jumpsIfTrue(InsnList code, JumpInsnNode jump) {
    if (code.indexOf(jump.label) < code.indexOf(jump)) {
      for (AbstractInsnNode later = jump.getNext(); later != null; later = later.getNext()) {
        if (later instanceof JumpInsnNode other
            && other.label == jump.label
            && !isConditional(other)) {
          return false;
        }
      }
      return true;
    }
    AbstractInsnNode last = Edit.near(jump.label, -1);
    return last instanceof JumpInsnNode other
        && other != jump
        && isConditional(other)
        && !jumpsIfTrue(code, other);
  }

  /** Returns whether it is a loop's first condition, and jumps to just after that loop. */
  private static boolean leavesLoop(InsnList code, JumpInsnNode jump) {
    if (!(Edit.near(jump.label, -1) instanceof JumpInsnNode back)
        || isConditional(back)
        || code.indexOf(back.label) > code.indexOf(jump)) {
      return false;
    }
    AbstractInsnNode first = back.label;
    while (!isConditional(first) && first != jump) {
      first = first.getNext();
    }
    return first == jump && !sharesTarget(jump);
  }

  /** The operands of {@code &&} share a target, and the loop may still end without one of them. */
  private static boolean sharesTarget(JumpInsnNode jump) {
    for (AbstractInsnNode later = jump.getNext(); later != null; later = later.getNext()) {
      if (later instanceof JumpInsnNode other
          && isConditional(other)
          && other.label == jump.label) {
        return true;
      }
    }
    return false;
  }
}

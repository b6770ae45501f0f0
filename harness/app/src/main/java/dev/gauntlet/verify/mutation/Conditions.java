package dev.gauntlet.verify.mutation;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;

/** Moves the bound of a comparison, and fixes a condition's outcome. */
final class Conditions {
  /** In the order of both IFEQ to IFLE and IF_ICMPEQ to IF_ICMPLE. Neighbours are opposites. */
  private static final List<String> SIGNS = List.of("==", "!=", "<", ">=", ">", "<=");

  private Conditions() {}

  static boolean isOne(@Nullable AbstractInsnNode instruction) {
    return instruction instanceof JumpInsnNode && instruction.getOpcode() != Opcodes.GOTO;
  }

  static List<Edit> edits(InsnList code, JumpInsnNode jump) {
    List<Edit> edits = new ArrayList<>();
    boolean jumpsIfTrue = jumpsIfTrue(code, jump);
    int opcode = jump.getOpcode();
    int sign = opcode <= Opcodes.IF_ICMPLE ? (opcode - Opcodes.IFEQ) % SIGNS.size() : 0;
    if (sign >= 2) {
      int moved = 7 - sign;
      int flip = jumpsIfTrue ? 0 : 1;
      edits.add(
          new Edit(
              "'" + SIGNS.get(sign ^ flip) + "' becomes '" + SIGNS.get(moved ^ flip) + "'",
              new JumpInsnNode(opcode - sign + moved, jump.label)));
    }
    // Any test notices a loop that never ends, and takes long over it.
    if (!leavesLoop(code, jump)) {
      edits.add(fixed("the condition is always true", jump, jumpsIfTrue));
    }
    edits.add(fixed("the condition is always false", jump, !jumpsIfTrue));
    return edits;
  }

  private static Edit fixed(String change, JumpInsnNode jump, boolean jumps) {
    boolean two = jump.getOpcode() >= Opcodes.IF_ICMPEQ && jump.getOpcode() <= Opcodes.IF_ACMPNE;
    return new Edit(
        change,
        new InsnNode(two ? Opcodes.POP2 : Opcodes.POP),
        new InsnNode(Opcodes.ICONST_0),
        new JumpInsnNode(jumps ? Opcodes.IFEQ : Opcodes.IFNE, jump.label));
  }

  /**
   * The compiler jumps when a condition is false, except at the foot of a do-while loop, and where
   * an operand of {@code ||} jumps over the later ones. This only chooses the words.
   */
  private static boolean jumpsIfTrue(InsnList code, JumpInsnNode jump) {
    if (code.indexOf(jump.label) < code.indexOf(jump)) {
      for (AbstractInsnNode later = jump.getNext(); later != null; later = later.getNext()) {
        if (later instanceof JumpInsnNode other && other.label == jump.label && !isOne(other)) {
          return false;
        }
      }
      return true;
    }
    AbstractInsnNode last = Edit.near(jump.label, -1);
    return last instanceof JumpInsnNode other
        && other != jump
        && isOne(other)
        && !jumpsIfTrue(code, other);
  }

  /** Whether it is the first thing that a loop decides, and jumps to just behind that loop. */
  private static boolean leavesLoop(InsnList code, JumpInsnNode jump) {
    if (!(Edit.near(jump.label, -1) instanceof JumpInsnNode back)
        || isOne(back)
        || code.indexOf(back.label) > code.indexOf(jump)) {
      return false;
    }
    AbstractInsnNode first = back.label;
    while (!isOne(first) && first != jump) {
      first = first.getNext();
    }
    return first == jump && !sharesTarget(jump);
  }

  /** As the operands of {@code &&} do, of which any one may be redundant. */
  private static boolean sharesTarget(JumpInsnNode jump) {
    for (AbstractInsnNode later = jump.getNext(); later != null; later = later.getNext()) {
      if (later instanceof JumpInsnNode other && isOne(other) && other.label == jump.label) {
        return true;
      }
    }
    return false;
  }
}

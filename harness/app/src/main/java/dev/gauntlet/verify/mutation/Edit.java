package dev.gauntlet.verify.mutation;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnNode;

/**
 * A change to one instruction. The replacement takes and leaves the same types on the stack and
 * keeps every jump, so the method's stack map frames stay valid.
 *
 * @param change a description in terms of the source code
 */
record Edit(String change, List<AbstractInsnNode> replacement) {
  Edit(String change, AbstractInsnNode... replacement) {
    this(change, List.of(replacement));
  }

  /** Returns instructions that drop values from the stack. The last type is on top. */
  static List<AbstractInsnNode> pops(List<Type> types) {
    List<AbstractInsnNode> pops = new ArrayList<>();
    types.forEach(
        type -> pops.add(0, new InsnNode(type.getSize() == 2 ? Opcodes.POP2 : Opcodes.POP)));
    return pops;
  }

  /**
   * Returns the opcode at a distance from an instruction, or -1 outside the method. Labels and
   * frames do not count.
   */
  static int opcodeNear(AbstractInsnNode instruction, int steps) {
    AbstractInsnNode other = near(instruction, steps);
    return other == null ? -1 : other.getOpcode();
  }

  static @Nullable AbstractInsnNode near(AbstractInsnNode instruction, int steps) {
    AbstractInsnNode at = instruction;
    for (int left = Math.abs(steps); left > 0 && at != null; ) {
      at = steps > 0 ? at.getNext() : at.getPrevious();
      left -= at != null && at.getOpcode() >= 0 ? 1 : 0;
    }
    return at;
  }
}

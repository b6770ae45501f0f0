package dev.gauntlet.verify.mutation;

import dev.gauntlet.run.Bytecode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Mutations that remove a statement: an assignment, an increment or a call. */
final class Removals {
  private static final String ASSIGNMENT = "the assignment is left out";

  private Removals() {}

  static Optional<Edit> edit(MethodNode method, AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    if (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE && !fillsArrayLiteral(instruction)) {
      boolean wide = opcode == Opcodes.LASTORE || opcode == Opcodes.DASTORE;
      Type value = wide ? Type.LONG_TYPE : Type.INT_TYPE;
      return removal(ASSIGNMENT, List.of(Type.INT_TYPE, Type.INT_TYPE, value));
    }
    // Constructors are skipped, because any test notices a field that is never initialised.
    if (instruction instanceof FieldInsnNode field && !method.name.startsWith("<")) {
      Type value = Type.getType(field.desc);
      String change = "the assignment to '" + field.name + "' is left out";
      return switch (opcode) {
        case Opcodes.PUTFIELD -> removal(change, List.of(Type.INT_TYPE, value));
        case Opcodes.PUTSTATIC -> removal(change, List.of(value));
        default -> Optional.empty();
      };
    }
    if (instruction instanceof VarInsnNode store && isAlreadyAssigned(store)) {
      boolean wide = opcode == Opcodes.LSTORE || opcode == Opcodes.DSTORE;
      return removal(ASSIGNMENT, List.of(wide ? Type.LONG_TYPE : Type.INT_TYPE));
    }
    if (instruction instanceof IincInsnNode step && !isLoopCounter(method.instructions, step)) {
      return removal(
          "the " + (step.incr > 0 ? "increment" : "decrement") + " is left out", List.of());
    }
    return instruction instanceof MethodInsnNode call ? call(call) : Optional.empty();
  }

  private static Optional<Edit> call(MethodInsnNode call) {
    int result = Type.getReturnType(call.desc).getSize();
    int next = Edit.opcodeNear(call, 1);
    boolean statement = result == 0 || next == Opcodes.POP || next == Opcodes.POP2;
    if (!statement || call.name.equals("<init>") || call.name.equals("close")) {
      return Optional.empty();
    }
    List<Type> operands = new ArrayList<>(List.of(Type.getArgumentTypes(call.desc)));
    if (call.getOpcode() != Opcodes.INVOKESTATIC) {
      operands.add(0, Type.INT_TYPE);
    }
    List<AbstractInsnNode> replacement = Edit.pops(operands);
    if (result > 0) {
      replacement.add(new InsnNode(Bytecode.zero(Type.getReturnType(call.desc))));
    }
    return Optional.of(new Edit("the call of '" + call.name + "' is left out", replacement));
  }

  private static Optional<Edit> removal(String change, List<Type> operands) {
    return Optional.of(new Edit(change, Edit.pops(operands)));
  }

  /**
   * A store can be removed only if the variable already holds a value of its type. That is certain
   * if it was read since the last jump target.
   */
  private static boolean isAlreadyAssigned(VarInsnNode store) {
    if (store.getOpcode() < Opcodes.ISTORE || store.getOpcode() > Opcodes.DSTORE) {
      return false;
    }
    int load = store.getOpcode() - Opcodes.ISTORE + Opcodes.ILOAD;
    AbstractInsnNode before = store.getPrevious();
    for (;
        before != null && before.getType() != AbstractInsnNode.FRAME;
        before = before.getPrevious()) {
      if (before instanceof VarInsnNode other && other.var == store.var) {
        return other.getOpcode() == load;
      }
    }
    return false;
  }

  /** Removing the step of a for loop would only make the loop endless. */
  private static boolean isLoopCounter(InsnList code, IincInsnNode step) {
    return step.getNext() instanceof JumpInsnNode jump
        && code.indexOf(jump.label) < code.indexOf(jump)
        && Edit.near(jump.label, 1) instanceof VarInsnNode tested
        && tested.var == step.var
        && line(tested) == line(step);
  }

  private static int line(AbstractInsnNode instruction) {
    AbstractInsnNode before = instruction;
    while (before != null && !(before instanceof LineNumberNode)) {
      before = before.getPrevious();
    }
    return before instanceof LineNumberNode number ? number.line : 0;
  }

  /**
   * Returns whether the store fills a literal such as {@code {1, 0, -1}}, whose values have their
   * own mutants.
   */
  private static boolean fillsArrayLiteral(AbstractInsnNode store) {
    AbstractInsnNode before = store.getPrevious();
    for (; before != null && !(before instanceof LineNumberNode); before = before.getPrevious()) {
      if (before.getOpcode() == Opcodes.NEWARRAY || before.getOpcode() == Opcodes.ANEWARRAY) {
        return Edit.opcodeNear(before, 1) == Opcodes.DUP;
      }
    }
    return false;
  }
}

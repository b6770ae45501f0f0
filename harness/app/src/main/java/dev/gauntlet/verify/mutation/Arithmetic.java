package dev.gauntlet.verify.mutation;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Mutations that swap operators, change constants by one, and make 64-bit results overflow at 32
 * bits.
 */
final class Arithmetic {
  private record Swap(int from, int to, int types, String change) {}

  /**
   * Each int opcode is followed by the one for long. With four types, float and double come next.
   */
  private static final List<Swap> SWAPS =
      List.of(
          new Swap(Opcodes.IADD, Opcodes.ISUB, 4, "'+' becomes '-'"),
          new Swap(Opcodes.ISUB, Opcodes.IADD, 4, "'-' becomes '+'"),
          new Swap(Opcodes.IMUL, Opcodes.IADD, 4, "'*' becomes '+'"),
          new Swap(Opcodes.IDIV, Opcodes.IMUL, 4, "'/' becomes '*'"),
          new Swap(Opcodes.ISHL, Opcodes.ISHR, 2, "'<<' becomes '>>'"),
          new Swap(Opcodes.ISHR, Opcodes.ISHL, 2, "'>>' becomes '<<'"),
          new Swap(Opcodes.IUSHR, Opcodes.ISHL, 2, "'>>>' becomes '<<'"),
          new Swap(Opcodes.IAND, Opcodes.IOR, 2, "'&' becomes '|'"),
          new Swap(Opcodes.IOR, Opcodes.IAND, 2, "'|' becomes '&'"),
          new Swap(Opcodes.IXOR, Opcodes.IOR, 2, "'^' becomes '|'"));

  private Arithmetic() {}

  static List<Edit> edits(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    List<Edit> edits = new ArrayList<>();
    for (Swap swap : SWAPS) {
      if (opcode >= swap.from() && opcode < swap.from() + swap.types()) {
        edits.add(new Edit(swap.change(), new InsnNode(opcode - swap.from() + swap.to())));
      }
    }
    if (opcode >= Opcodes.IREM && opcode <= Opcodes.DREM) {
      int pop = opcode == Opcodes.LREM || opcode == Opcodes.DREM ? Opcodes.POP2 : Opcodes.POP;
      edits.add(new Edit("'%' and its divisor are left out", new InsnNode(pop)));
    }
    if (opcode >= Opcodes.INEG && opcode <= Opcodes.DNEG) {
      edits.add(new Edit("the minus sign is left out"));
    }
    if (opcode == Opcodes.LADD || opcode == Opcodes.LMUL) {
      edits.add(
          new Edit(
              "'" + (opcode == Opcodes.LADD ? "+" : "*") + "' overflows as an int would",
              new InsnNode(opcode),
              new InsnNode(Opcodes.L2I),
              new InsnNode(Opcodes.I2L)));
    }
    if (instruction instanceof MethodInsnNode call && call.owner.equals("java/lang/Math")) {
      math(call).ifPresent(edits::add);
    }
    return edits;
  }

  private static Optional<Edit> math(MethodInsnNode call) {
    if (call.name.equals("abs")) {
      return Optional.of(new Edit("'abs' is left out"));
    }
    return Optional.ofNullable(Map.of("min", "max", "max", "min").get(call.name))
        .map(
            other ->
                new Edit(
                    "'" + call.name + "' becomes '" + other + "'",
                    new MethodInsnNode(Opcodes.INVOKESTATIC, call.owner, other, call.desc)));
  }

  /** Returns the value of an int or long constant that is written in the source. */
  static Optional<Number> constant(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    Object value = instruction instanceof LdcInsnNode ldc ? ldc.cst : "";
    if (opcode >= Opcodes.ICONST_M1 && opcode <= Opcodes.ICONST_5) {
      value = opcode - Opcodes.ICONST_0;
    } else if (opcode == Opcodes.LCONST_0 || opcode == Opcodes.LCONST_1) {
      value = (long) (opcode - Opcodes.LCONST_0);
    } else if (instruction instanceof IntInsnNode push && opcode != Opcodes.NEWARRAY) {
      value = push.operand;
    }
    boolean isInteger = value instanceof Integer || value instanceof Long;
    return isInteger && !isPartOfArrayLiteral(instruction)
        ? Optional.of((Number) value)
        : Optional.empty();
  }

  /**
   * Moves a constant towards zero, because a size or a bound that is one too large seldom does
   * harm.
   */
  static Edit offByOne(Number constant) {
    long from = constant.longValue();
    long to = from > 0 ? from - 1 : from + 1;
    Object value = constant instanceof Long ? (Object) to : (Object) (int) to;
    boolean character = constant instanceof Integer && from > ' ' && from < 127;
    String asCharacter = character ? " (or '" + (char) from + "')" : "";
    return new Edit(from + asCharacter + " becomes " + to, new LdcInsnNode(value));
  }

  /**
   * Returns whether it is the length or an index that the compiler writes for {@code {1, 0, -1}}.
   */
  private static boolean isPartOfArrayLiteral(AbstractInsnNode constant) {
    boolean index =
        Edit.opcodeNear(constant, -1) == Opcodes.DUP
            && Edit.opcodeNear(constant, -2) != Opcodes.NEW;
    int next = Edit.opcodeNear(constant, 1);
    boolean length =
        (next == Opcodes.NEWARRAY || next == Opcodes.ANEWARRAY)
            && Edit.opcodeNear(constant, 2) == Opcodes.DUP;
    return index || length;
  }
}

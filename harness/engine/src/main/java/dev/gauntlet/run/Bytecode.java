package dev.gauntlet.run;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Instructions that more than one rewriter of classes needs. */
public final class Bytecode {
  private Bytecode() {}

  /** The opcode that pushes a type's default value. */
  public static int zero(Type type) {
    return switch (type.getSort()) {
      case Type.OBJECT, Type.ARRAY -> Opcodes.ACONST_NULL;
      case Type.LONG -> Opcodes.LCONST_0;
      case Type.FLOAT -> Opcodes.FCONST_0;
      case Type.DOUBLE -> Opcodes.DCONST_0;
      default -> Opcodes.ICONST_0;
    };
  }
}

package dev.gauntlet.run;

import java.util.Optional;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Gives a class a method that puts its static fields back as a new JVM would have them, so that the
 * class and its compiled code can serve again. That is exact only for a main class that holds all
 * of a program's static state: its initialiser is the one that is known to run first.
 */
final class StaticReset {
  /** The runner in a shared JVM knows this name, which no source can use. */
  private static final String RESET = "gauntlet-reset";

  private static final String INITIALISE = "gauntlet-initialise";
  private static final int HIDDEN =
      Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC;

  /** The code that clears them must fit one method. */
  private static final int MAX_FIELDS = 10_000;

  private StaticReset() {}

  static boolean hasState(ClassNode type) {
    return type.fields.stream().anyMatch(StaticReset::isState) || initialiser(type).isPresent();
  }

  /** Empty for a class whose fields have to stay final, or that a reset would not be exact for. */
  static Optional<byte[]> addTo(byte[] original, boolean usesThreads) {
    ClassNode type = new ClassNode();
    new ClassReader(original).accept(type, 0);
    if ((type.access & (Opcodes.ACC_INTERFACE | Opcodes.ACC_ENUM)) != 0
        || type.fields.size() > MAX_FIELDS) {
      return Optional.empty();
    }
    Optional<MethodNode> initialiser = initialiser(type);
    if (usesThreads && initialiser.filter(StaticReset::mayStartAThread).isPresent()) {
      return Optional.empty();
    }
    MethodVisitor reset = type.visitMethod(HIDDEN, RESET, "()V", null, null);
    for (FieldNode field : type.fields) {
      if (isState(field)) {
        field.access &= ~Opcodes.ACC_FINAL;
        reset.visitInsn(Bytecode.zero(Type.getType(field.desc)));
        reset.visitFieldInsn(Opcodes.PUTSTATIC, type.name, field.name, field.desc);
      }
    }
    if (initialiser.isPresent()) {
      initialiser.get().name = INITIALISE;
      initialiser.get().access = HIDDEN;
      MethodVisitor first = type.visitMethod(Opcodes.ACC_STATIC, "<clinit>", "()V", null, null);
      first.visitMethodInsn(Opcodes.INVOKESTATIC, type.name, INITIALISE, "()V", false);
      end(first);
      reset.visitMethodInsn(Opcodes.INVOKESTATIC, type.name, INITIALISE, "()V", false);
    }
    end(reset);
    ClassWriter writer = new ClassWriter(0);
    type.accept(writer);
    return Optional.of(writer.toByteArray());
  }

  /** A JVM makes such a thread wait until the class is initialised, and a reset would not. */
  private static boolean mayStartAThread(MethodNode initialiser) {
    for (AbstractInsnNode instruction : initialiser.instructions) {
      if (instruction instanceof InvokeDynamicInsnNode
          || (instruction instanceof MethodInsnNode call
              && (!call.owner.startsWith("java/") || call.owner.contains("Thread")))) {
        return true;
      }
    }
    return false;
  }

  private static boolean isState(FieldNode field) {
    return (field.access & Opcodes.ACC_STATIC) != 0 && field.value == null;
  }

  private static Optional<MethodNode> initialiser(ClassNode type) {
    return type.methods.stream().filter(method -> method.name.equals("<clinit>")).findFirst();
  }

  private static void end(MethodVisitor method) {
    method.visitInsn(Opcodes.RETURN);
    method.visitMaxs(2, 0);
  }
}

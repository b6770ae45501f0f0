package dev.gauntlet.program;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** A class that the JVM can start. It is found in the compiled classes, not in the source text. */
record EntryPoint(String className, String sourceFile, boolean isPublic, boolean isClassic) {
  private static final String WITH_ARGUMENTS = "([Ljava/lang/String;)V";

  /** From this release, main may be an instance method, without arguments, and not public. */
  private static final int FLEXIBLE_MAIN = 25;

  static List<EntryPoint> in(Map<String, byte[]> classes, int javaRelease) {
    List<EntryPoint> found = new ArrayList<>();
    for (Map.Entry<String, byte[]> file : classes.entrySet()) {
      ClassNode type = new ClassNode();
      new ClassReader(file.getValue()).accept(type, ClassReader.SKIP_CODE);
      boolean classic = type.methods.stream().anyMatch(EntryPoint::isClassicMain);
      if (classic
          || (javaRelease >= FLEXIBLE_MAIN && type.methods.stream().anyMatch(EntryPoint::isMain))) {
        boolean isPublic = (type.access & Opcodes.ACC_PUBLIC) != 0;
        found.add(
            new EntryPoint(file.getKey(), String.valueOf(type.sourceFile), isPublic, classic));
      }
    }
    return found;
  }

  /** Keeps the classes that the author most likely meant. Several may remain. */
  static List<EntryPoint> likeliest(List<EntryPoint> all) {
    List<Predicate<EntryPoint>> preferences =
        List.of(
            EntryPoint::isClassic,
            entry -> entry.simpleName().equals("Main"),
            entry -> !entry.className().contains("$"),
            EntryPoint::isPublic,
            entry -> entry.sourceFile().equals(entry.simpleName() + ".java"));
    return Preferences.narrow(all, preferences);
  }

  boolean isNamed(String fileOrClass) {
    return sourceFile.equals(fileOrClass) || className.equals(fileOrClass);
  }

  private String simpleName() {
    return className.substring(className.lastIndexOf('.') + 1);
  }

  private static boolean isClassicMain(MethodNode method) {
    int wanted = Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC;
    return isMain(method)
        && method.desc.equals(WITH_ARGUMENTS)
        && (method.access & wanted) == wanted;
  }

  private static boolean isMain(MethodNode method) {
    return method.name.equals("main")
        && (method.desc.equals(WITH_ARGUMENTS) || method.desc.equals("()V"))
        && (method.access & (Opcodes.ACC_PRIVATE | Opcodes.ACC_ABSTRACT)) == 0;
  }
}

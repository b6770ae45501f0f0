package dev.gauntlet.program;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * A class that the JVM can start. It is found in the compiled classes, not in the source text.
 *
 * @param sourceFile the name of its file, without the folder
 * @param isClassic whether it has {@code public static void main(String[])}
 * @param isExtended whether another entry point is its subclass
 */
record EntryPoint(
    String className,
    String sourceFile,
    boolean isPublic,
    boolean isClassic,
    boolean readsInput,
    boolean isExtended) {

  /** Narrows the classes of one file down to those that the author most likely meant. */
  static List<EntryPoint> likeliest(List<EntryPoint> all) {
    return MainFileChooser.narrow(
        all,
        List.of(
            EntryPoint::readsInput,
            EntryPoint::isClassic,
            entry -> entry.simpleName().equals("Main"),
            entry -> !entry.className().contains("$"),
            entry -> !entry.isExtended(),
            EntryPoint::isPublic,
            entry -> entry.sourceFile().equals(entry.simpleName() + ".java")));
  }

  /**
   * Finds all entry points.
   *
   * @param libraryClasses classes from which a main method may be inherited
   */
  static List<EntryPoint> findAll(
      Map<String, byte[]> classes, Map<String, byte[]> libraryClasses, int javaRelease) {
    return new Finder(classes, libraryClasses, javaRelease).findAll();
  }

  boolean isNamed(String fileOrClass) {
    return sourceFile.equals(fileOrClass) || className.equals(fileOrClass);
  }

  /** A compact source file declares no class, and may have been compiled under another name. */
  boolean isIn(SourceFile file) {
    String name = file.javaPackage().isEmpty() ? "" : file.javaPackage() + ".";
    return className.equals(name + simpleName())
        && (sourceFile.equals(file.name()) || file.definitions.contains(simpleName()));
  }

  private String simpleName() {
    return className.substring(className.lastIndexOf('.') + 1);
  }

  private static final class Finder {
    private static final String WITH_ARGUMENTS = "([Ljava/lang/String;)V";

    /** From this release, main may be an instance method, without arguments, and not public. */
    private static final int FLEXIBLE_MAIN_RELEASE = 25;

    private final Map<String, byte[]> classes;
    private final Map<String, byte[]> libraryClasses;
    private final boolean flexibleMain;
    private final Map<String, ClassNode> parsed = new HashMap<>();

    Finder(Map<String, byte[]> classes, Map<String, byte[]> libraryClasses, int javaRelease) {
      this.classes = classes;
      this.libraryClasses = libraryClasses;
      this.flexibleMain = javaRelease >= FLEXIBLE_MAIN_RELEASE;
    }

    List<EntryPoint> findAll() {
      List<ClassNode> startable =
          classes.keySet().stream()
              .flatMap(name -> parse(name).stream())
              .filter(this::canStart)
              .toList();
      List<EntryPoint> found = new ArrayList<>();
      for (ClassNode type : startable) {
        found.add(
            new EntryPoint(
                type.name.replace('/', '.'),
                String.valueOf(type.sourceFile),
                (type.access & Opcodes.ACC_PUBLIC) != 0,
                type.methods.stream().anyMatch(Finder::isClassicMain),
                startable.size() > 1 && readsInput(type),
                startable.stream().anyMatch(other -> type.name.equals(other.superName))));
      }
      return found;
    }

    /**
     * A static main starts in the class that declares it, so only an instance main is inherited.
     */
    private boolean canStart(ClassNode type) {
      if (!flexibleMain) {
        return type.methods.stream().anyMatch(Finder::isClassicMain);
      }
      return type.methods.stream().anyMatch(method -> isMain(method) && isStatic(method))
          || (isInstantiable(type)
              && withSupertypes(type)
                  .flatMap(owner -> owner.methods.stream())
                  .anyMatch(method -> isMain(method) && !isStatic(method)));
    }

    private Stream<ClassNode> withSupertypes(ClassNode type) {
      Stream<ClassNode> supertypes =
          Stream.concat(Stream.ofNullable(type.superName), type.interfaces.stream())
              .flatMap(name -> parse(name).stream())
              .flatMap(this::withSupertypes);
      return Stream.concat(Stream.of(type), supertypes);
    }

    /** Whether the class, or one that it uses, refers to standard input. */
    private boolean readsInput(ClassNode start) {
      List<ClassNode> queue = new ArrayList<>(List.of(start));
      Set<String> seen = new HashSet<>(Set.of(start.name));
      for (int i = 0; i < queue.size(); i++) {
        for (MethodNode method : queue.get(i).methods) {
          for (AbstractInsnNode instruction : method.instructions) {
            String member = "";
            if (instruction instanceof FieldInsnNode field) {
              member = field.owner + "." + field.name;
            } else if (instruction instanceof MethodInsnNode call) {
              member = call.owner + "." + call.name;
            }
            if (member.matches("java/(lang/System|io/FileDescriptor)\\.in|java/lang/IO\\.readln")) {
              return true;
            }
            String owner = member.substring(0, member.indexOf('.') + 1).replace(".", "");
            if (seen.add(owner)) {
              parse(owner).ifPresent(queue::add);
            }
          }
        }
      }
      return false;
    }

    private Optional<ClassNode> parse(String name) {
      String binaryName = name.replace('/', '.');
      return Optional.ofNullable(classes.getOrDefault(binaryName, libraryClasses.get(binaryName)))
          .map(
              bytes ->
                  parsed.computeIfAbsent(
                      binaryName,
                      absent -> {
                        ClassNode type = new ClassNode();
                        new ClassReader(bytes).accept(type, ClassReader.SKIP_FRAMES);
                        return type;
                      }));
    }

    private static boolean isInstantiable(ClassNode type) {
      return (type.access & Opcodes.ACC_ABSTRACT) == 0
          && type.methods.stream()
              .filter(method -> method.name.equals("<init>") && method.desc.equals("()V"))
              .anyMatch(method -> (method.access & Opcodes.ACC_PRIVATE) == 0);
    }

    private static boolean isClassicMain(MethodNode method) {
      return isMain(method)
          && isStatic(method)
          && method.desc.equals(WITH_ARGUMENTS)
          && (method.access & Opcodes.ACC_PUBLIC) != 0;
    }

    private static boolean isMain(MethodNode method) {
      return method.name.equals("main")
          && (method.desc.equals(WITH_ARGUMENTS) || method.desc.equals("()V"))
          && (method.access & (Opcodes.ACC_PRIVATE | Opcodes.ACC_ABSTRACT)) == 0;
    }

    private static boolean isStatic(MethodNode method) {
      return (method.access & Opcodes.ACC_STATIC) != 0;
    }
  }
}

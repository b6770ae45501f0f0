package dev.gauntlet.verify.mutation;

import dev.gauntlet.diagnostic.Place;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Makes the mutants of a program's classes. They are always the same, and in the order of the
 * source.
 */
final class Mutator {
  private static final Set<String> ENUM_METHODS = Set.of("values", "valueOf");

  private Mutator() {}

  /** An edit of the instruction at an index in a method. */
  private record Site(int line, int index, boolean condition, Edit edit) {
    boolean resembles(Site other) {
      return line == other.line
          && (condition ? other.condition : edit.change().equals(other.edit.change()));
    }
  }

  static List<Mutant> mutants(Map<String, byte[]> classes, Collection<String> sourceFiles) {
    List<Mutant> mutants = new ArrayList<>();
    classes.forEach((name, bytes) -> mutants.addAll(ofClass(name, bytes, sourceFiles)));
    mutants.sort(
        Comparator.comparing((Mutant mutant) -> mutant.place().file())
            .thenComparingInt(mutant -> mutant.place().line()));
    return mutants;
  }

  private static List<Mutant> ofClass(String name, byte[] bytes, Collection<String> sourceFiles) {
    ClassNode type = new ClassNode();
    new ClassReader(bytes).accept(type, 0);
    List<Mutant> mutants = new ArrayList<>();
    String file = sourceFile(type, sourceFiles);
    for (MethodNode method : type.methods) {
      if (isInSource(type, method)) {
        List<Site> sites = sites(method);
        for (Site site : sites) {
          String change = site.edit().change() + position(site, sites);
          Place place = new Place(file, site.line(), 0);
          mutants.add(new Mutant(place, change, name, mutatedClass(type, method, site)));
        }
      }
    }
    return mutants;
  }

  /** A class file knows its source's name, but not its folder. */
  private static String sourceFile(ClassNode type, Collection<String> files) {
    String name = "/" + type.sourceFile;
    String inPackage =
        "/" + type.name.substring(0, type.name.lastIndexOf('/') + 1) + type.sourceFile;
    return Stream.of(inPackage, name, name + ".txt")
        .flatMap(ending -> files.stream().filter(file -> ("/" + file).endsWith(ending)))
        .findFirst()
        .orElse(files.iterator().next());
  }

  private static boolean isInSource(ClassNode type, MethodNode method) {
    boolean synthetic = ((type.access | method.access) & Opcodes.ACC_SYNTHETIC) != 0;
    boolean ofEnum = (type.access & Opcodes.ACC_ENUM) != 0 && ENUM_METHODS.contains(method.name);
    return (!synthetic || method.name.startsWith("lambda$")) && !ofEnum;
  }

  private static List<Site> sites(MethodNode method) {
    List<Site> sites = new ArrayList<>();
    int line = 0;
    for (int index = 0; index < method.instructions.size(); index++) {
      AbstractInsnNode instruction = method.instructions.get(index);
      line = instruction instanceof LineNumberNode number ? number.line : line;
      if (instruction instanceof JumpInsnNode jump && Conditions.isConditional(jump)) {
        for (Edit edit : Conditions.edits(method.instructions, jump)) {
          sites.add(new Site(line, index, true, edit));
        }
      }
      List<Edit> edits = new ArrayList<>(Arithmetic.edits(instruction));
      Arithmetic.constant(instruction).map(Arithmetic::offByOne).ifPresent(edits::add);
      Removals.edit(method, instruction).ifPresent(edits::add);
      for (Edit edit : edits) {
        sites.add(new Site(line, index, false, edit));
      }
    }
    return sites;
  }

  /** Returns a suffix such as " (2 of 3)" if a line has several similar changes. */
  private static String position(Site site, List<Site> all) {
    List<Integer> similar =
        all.stream().filter(site::resembles).map(Site::index).distinct().toList();
    String what = site.condition() ? "condition " : "";
    return similar.size() == 1
        ? ""
        : " (" + what + (similar.indexOf(site.index()) + 1) + " of " + similar.size() + ")";
  }

  /** Applies the edit, writes the class, and undoes the edit. */
  private static byte[] mutatedClass(ClassNode type, MethodNode method, Site site) {
    InsnList code = method.instructions;
    AbstractInsnNode original = code.get(site.index());
    // Two frames may not share an offset, as they would if an instruction were simply removed.
    AbstractInsnNode placeholder = new InsnNode(Opcodes.NOP);
    code.set(original, placeholder);
    site.edit().replacement().forEach(added -> code.insertBefore(placeholder, added));
    code.resetLabels();
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    type.accept(writer);
    site.edit().replacement().forEach(code::remove);
    code.set(placeholder, original);
    return writer.toByteArray();
  }
}

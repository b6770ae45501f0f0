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
 * Makes every mutant of a program's classes, always the same ones and in the order of the source.
 */
final class Mutator {
  private static final Set<String> ENUM_METHODS = Set.of("values", "valueOf");

  private Mutator() {}

  /**
   * An edit of the instruction at an index, with the kind of thing there, for counting on a line.
   */
  private record Site(int line, int index, String kind, Edit edit) {}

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
      if (isWritten(type, method)) {
        List<Site> sites = sites(method);
        for (Site site : sites) {
          String change = site.edit().change() + position(site, sites);
          Place place = new Place(file, site.line(), 0);
          mutants.add(new Mutant(place, change, name, written(type, method, site)));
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

  private static boolean isWritten(ClassNode type, MethodNode method) {
    boolean made = ((type.access | method.access) & Opcodes.ACC_SYNTHETIC) != 0;
    boolean ofEnum = (type.access & Opcodes.ACC_ENUM) != 0 && ENUM_METHODS.contains(method.name);
    return (!made || method.name.startsWith("lambda$")) && !ofEnum;
  }

  private static List<Site> sites(MethodNode method) {
    List<Site> sites = new ArrayList<>();
    int line = 0;
    for (int index = 0; index < method.instructions.size(); index++) {
      AbstractInsnNode instruction = method.instructions.get(index);
      line = instruction instanceof LineNumberNode number ? number.line : line;
      if (instruction instanceof JumpInsnNode jump && Conditions.isOne(jump)) {
        for (Edit edit : Conditions.edits(method.instructions, jump)) {
          sites.add(new Site(line, index, "condition", edit));
        }
      }
      List<Edit> edits = new ArrayList<>(Arithmetic.edits(instruction));
      Arithmetic.constant(instruction).map(Arithmetic::nudged).ifPresent(edits::add);
      Removals.edit(method, instruction).ifPresent(edits::add);
      for (Edit edit : edits) {
        sites.add(new Site(line, index, edit.change(), edit));
      }
    }
    return sites;
  }

  /** Tells apart the like changes of one line. */
  private static String position(Site site, List<Site> all) {
    List<Integer> alike =
        all.stream()
            .filter(other -> other.line() == site.line() && other.kind().equals(site.kind()))
            .map(Site::index)
            .distinct()
            .toList();
    String what = site.kind().equals("condition") ? "condition " : "";
    return alike.size() == 1
        ? ""
        : " (" + what + (alike.indexOf(site.index()) + 1) + " of " + alike.size() + ")";
  }

  /** Makes the edit, writes the class, and takes the edit back. */
  private static byte[] written(ClassNode type, MethodNode method, Site site) {
    InsnList code = method.instructions;
    AbstractInsnNode original = code.get(site.index());
    // Two frames may not share an offset, as they would if an instruction left no trace.
    AbstractInsnNode standIn = new InsnNode(Opcodes.NOP);
    code.set(original, standIn);
    site.edit().replacement().forEach(added -> code.insertBefore(standIn, added));
    code.resetLabels();
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    type.accept(writer);
    site.edit().replacement().forEach(code::remove);
    code.set(standIn, original);
    return writer.toByteArray();
  }
}

package dev.gauntlet.verify.mutation;

import dev.gauntlet.Gauntlet;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.program.Program;
import java.util.Map;
import java.util.TreeMap;

/**
 * A program with one small change.
 *
 * @param place the line that changed, with the file named as in the program's source
 * @param classFile the changed version of the class
 */
record Mutant(Place place, String change, String className, byte[] classFile) {
  Program applyTo(Program original, Gauntlet gauntlet) {
    Map<String, byte[]> classes = new TreeMap<>(original.classes());
    classes.put(className, classFile);
    return gauntlet.withClasses(original, classes);
  }
}

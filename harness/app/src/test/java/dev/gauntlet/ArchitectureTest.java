package dev.gauntlet;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.gauntlet.testing.GauntletCli;
import java.net.URLClassLoader;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  /** A package may use only those before it. */
  private static final List<String> ORDER =
      List.of(
          "diagnostic",
          "status",
          "io",
          "limits",
          "cache",
          "yaml",
          "format",
          "compare",
          "sandbox",
          "language",
          "program",
          "run",
          "problem",
          "suite",
          "verdict",
          "judge",
          "stress",
          "doctor",
          "report",
          "verify",
          "export",
          "grade",
          "gate",
          "broker",
          "cli");

  private static final JavaClasses HARNESS =
      new ClassFileImporter()
          .importPaths(
              Stream.of("input-format", "engine", "app")
                  .map(module -> GauntletCli.HOME.resolve("harness/" + module + "/target/classes"))
                  .toList());

  @Test
  void dependenciesFlowOneWay() {
    slices().matching("dev.gauntlet.(*)..").should().beFreeOfCycles().check(HARNESS);
    for (int i = 0; i < ORDER.size() - 1; i++) {
      String[] later =
          ORDER.stream()
              .skip(i + 1)
              .map(name -> "dev.gauntlet." + name + "..")
              .toArray(String[]::new);
      noClasses()
          .that()
          .resideInAPackage("dev.gauntlet." + ORDER.get(i) + "..")
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(later)
          .check(HARNESS);
    }
  }

  @Test
  void theStagesOfTheInputFormatAreInternalAndFreeOfCycles() {
    slices().matching("dev.gauntlet.format.(*)").should().beFreeOfCycles().check(HARNESS);
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.gauntlet.format..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("dev.gauntlet.format.*")
        .check(HARNESS);
  }

  @Test
  void everyPackageHasItsPlaceInTheOrder() {
    assertThat(HARNESS.stream().map(type -> type.getPackageName()))
        .filteredOn(name -> name.startsWith("dev.gauntlet."))
        .allSatisfy(name -> assertThat(name.split("\\.")[2]).isIn(ORDER));
  }

  @Test
  void theHarnessLoadsNoCodeThatBelongsInABox() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("dev.gauntlet.guest..", "dev.gauntlet.generators..", "javax.tools..")
        .orShould()
        .dependOnClassesThat()
        .areAssignableTo(URLClassLoader.class)
        .orShould()
        .beAssignableTo(ClassLoader.class)
        .check(HARNESS);
  }
}

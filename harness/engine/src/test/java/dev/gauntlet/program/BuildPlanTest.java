package dev.gauntlet.program;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** How a solution and the files that a problem includes are put together. */
class BuildPlanTest {
  @Test
  void anIncludedJavaFileIsNeverLeftOut() {
    Source own = source("Main.java", "class Main { void main() {} }", "Old.java", "class Old {");
    Source included = source("Tester.java", "class Tester { void main() { Solution.add(); } }");
    assertThat(plans("Main.java", own, included))
        .hasSize(2)
        .allSatisfy(plan -> assertThat(plan.files()).contains("Tester.java"));
  }

  @Test
  void editsOfJavaCodeLeaveCommentsAndLiteralsAlone() {
    String rest = " { String s = \"Main Street, package hw;\"; } // Main";
    Source own = source("A.java", "package hw;class Main" + rest);
    Source included = source("Main.java", "class Main { void main() {} }");
    assertThat(plans("Main.java", own, included).get(0).source().text("A.java"))
        .isEqualTo("class Main_" + rest);
  }

  @Test
  void aDriverGetsTheAuthorsHeaderOnlyByAQuotedName() {
    Source own = source("bits/stdc++.h", "", "src/sol.h", "");
    Source included = source("go.cpp", "#include <bits/stdc++.h>\n#include \"sol.h\"\n");
    assertThat(plans("go.cpp", own, included).get(0).source().text("go.cpp"))
        .isEqualTo("#include <bits/stdc++.h>\n#include \"src/sol.h\"\n");
  }

  @Test
  void anIncludedPythonModuleReplacesTheAuthorsModuleOrPackage() {
    Source own = source("src/a.py", "import util", "src/util.py", "", "src/util/__init__.py", "");
    Source built = plans("src/a.py", own, source("util.py", "given")).get(0).source();
    assertThat(List.of("src/util.py", "src/util/__init__.py"))
        .map(built::text)
        .containsOnly("given");
  }

  private static List<BuildPlan> plans(String main, Source own, Source included) {
    Source source = own.withIncluded(included);
    DependencyGraph graph = new DependencyGraph(source, source.files().keySet());
    return BuildPlan.of(source, graph, graph.file(main), graph.files());
  }

  private static Source source(String... pathsAndTexts) {
    Map<String, byte[]> files = new TreeMap<>();
    for (int i = 0; i < pathsAndTexts.length; i += 2) {
      files.put(pathsAndTexts[i], pathsAndTexts[i + 1].getBytes(UTF_8));
    }
    return Source.of(files);
  }
}

package dev.gauntlet.gate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.gate.git.GitFile;
import dev.gauntlet.gate.git.GitTree;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ProblemIdsTest {
  @Test
  void aFolderIsAProblemOnlyIfAFileDeclaresOne() {
    List<GitFile> files =
        Stream.of("icpc/problem.yaml", "polygon/problem.xml", "dmoj/init.yml", "1753/input.txt")
            .map(path -> new GitFile("problems/" + path, GitFile.Type.FILE, ""))
            .toList();
    assertThat(new GitTree(files).problemIds()).containsExactly("dmoj", "icpc", "polygon");
  }
}

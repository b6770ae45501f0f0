package dev.gauntlet.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.language.Languages;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.problem.load.ProblemLoader;
import dev.gauntlet.problem.zip.UnpackedZips;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes small problems in each layout, and loads them without starting a process. */
public record LayoutFiles(Path folder) {
  public static final String POLYGON =
      """
      <?xml version="1.0" encoding="utf-8" standalone="no"?>
      <problem short-name="echo">
        <names><name language="russian" value="Эхо"/><name language="english" value="Echo"/></names>
        <judging input-file="" output-file="" run-count="1">
          <testset name="tests">
            <time-limit>2500</time-limit>
            <memory-limit>536870912</memory-limit>
            <test-count>5</test-count>
            <input-path-pattern>tests/%02d</input-path-pattern>
            <answer-path-pattern>tests/%02d.a</answer-path-pattern>
            <tests>
              <test method="manual" sample="true" group="0" points="0.0"/>
              <test method="generated" cmd="gen 2" group="small" points="30.0"/>
              <test method="generated" cmd="gen 3" group="small" points="0.0"/>
              <test method="generated" cmd="gen 4" group="large" points="20.0"/>
              <test method="generated" cmd="gen 5" group="large" points="50.0"/>
            </tests>
            <groups>
              <group name="0" points-policy="each-test"/>
              <group name="small" points="30.0" points-policy="complete-group">
                <dependencies><dependency group="0"/></dependencies>
              </group>
              <group name="large" points-policy="each-test">
                <dependencies><dependency group="small"/></dependencies>
              </group>
            </groups>
          </testset>
        </judging>
        <files><executables>
          <executable><source path="files/gen.java" type="java8"/></executable>
        </executables></files>
        <assets>
          <solutions>
            <solution tag="main"><source path="solutions/Main.java" type="java8"/></solution>
          </solutions>
        </assets>
      </problem>
      """;

  public static final String ECHO =
      "public class Main { public static void main(String[] a) throws Exception {"
          + " System.in.transferTo(System.out); } }";

  public Path write(String name, String text) {
    return GauntletCli.in(folder).write(name, text);
  }

  public Path polygon(String xml) {
    write("p/problem.xml", xml);
    write("p/tests/01", "1\r\n");
    write("p/solutions/Main.java", ECHO);
    write(
        "p/files/gen.java",
        "public class gen { public static void main(String[] a) { System.out.println(String.join(\" \", a)); } }");
    return folder.resolve("p");
  }

  /** Each file holds the line "1", unless its name is followed by "=" and a text. */
  public Path zip(String name, String... files) throws IOException {
    Path zip = write(name, "");
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
      for (String file : files) {
        String[] parts = file.split("=", 2);
        out.putNextEntry(new ZipEntry(parts[0]));
        out.write((parts.length > 1 ? parts[1] : "1\n").getBytes(UTF_8));
      }
    }
    return zip;
  }

  public Problem load(Path path) {
    return ProblemLoader.load(path, Languages.builtIn(), new UnpackedZips(folder.resolve("cache")));
  }
}

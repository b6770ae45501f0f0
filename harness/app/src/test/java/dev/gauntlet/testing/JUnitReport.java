package dev.gauntlet.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;

/** Reads a JUnit report with a strict parser, and checks that its totals add up. */
public final class JUnitReport {
  private JUnitReport() {}

  /** Returns "CLASS: NAME" for each case, followed by words such as "failure WA" if it failed. */
  public static List<String> cases(Path file) throws IOException {
    Element root;
    try {
      root =
          DocumentBuilderFactory.newInstance()
              .newDocumentBuilder()
              .parse(file.toFile())
              .getDocumentElement();
    } catch (ParserConfigurationException | SAXException e) {
      throw new AssertionError(e);
    }
    for (String[] total :
        new String[][] {{"tests", "testcase"}, {"failures", "failure"}, {"errors", "error"}}) {
      assertThat(Integer.parseInt(root.getAttribute(total[0])))
          .isEqualTo(root.getElementsByTagName(total[1]).getLength());
    }
    List<String> lines = new ArrayList<>();
    NodeList cases = root.getElementsByTagName("testcase");
    for (int i = 0; i < cases.getLength(); i++) {
      Element one = (Element) cases.item(i);
      assertThat(one.getAttribute("time")).matches("[0-9]+\\.[0-9]{3}");
      String line = one.getAttribute("classname") + ": " + one.getAttribute("name");
      if (one.getFirstChild() instanceof Element outcome) {
        assertThat(outcome.getTextContent()).isNotBlank();
        line += " " + outcome.getTagName() + " " + outcome.getAttribute("type");
      }
      lines.add(line.strip());
    }
    return lines;
  }
}

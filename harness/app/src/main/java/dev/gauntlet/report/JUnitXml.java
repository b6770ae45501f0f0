package dev.gauntlet.report;

import static java.nio.file.StandardOpenOption.CREATE_NEW;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.IoErrors;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.status.JudgeFailureException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Writes JUnit XML, in the form that GitLab, Jenkins and GitHub's actions all read. */
public final class JUnitXml {
  private static final int MAX_MESSAGE_LENGTH = 500;
  private static final int MAX_BODY_LENGTH = 20_000;

  private final XMLStreamWriter xml;
  private final Set<List<String>> usedNames = new HashSet<>();

  private JUnitXml(XMLStreamWriter xml) {
    this.xml = xml;
  }

  /** Checks that the report can be written, and deletes the report of an earlier run. */
  public static void prepare(Path file) {
    String name = String.valueOf(file.getFileName());
    if (Files.isDirectory(file) || !name.endsWith(".xml")) {
      throw new BadInputException(
          Place.of(file),
          "the JUnit report must be a file whose name ends in .xml",
          "Write it like --junit report.xml.");
    }
    try {
      Files.createDirectories(file.toAbsolutePath().getParent());
      // A pull request may have put a link at this path, and it must not be followed.
      Files.deleteIfExists(file);
      Files.delete(Files.createFile(file));
    } catch (IOException e) {
      throw new BadInputException(
          Place.of(file), "cannot write it: " + IoErrors.reason(e), "Choose another place.");
    }
  }

  public static void write(Path file, List<JUnitCase> cases) {
    try (var out = new BufferedOutputStream(Files.newOutputStream(file, CREATE_NEW))) {
      XMLStreamWriter xml =
          XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out, "UTF-8");
      new JUnitXml(xml).document(cases);
      xml.close();
    } catch (IOException | XMLStreamException e) {
      throw new JudgeFailureException("cannot write the JUnit report: " + e.getMessage(), "");
    }
  }

  private void document(List<JUnitCase> cases) throws XMLStreamException {
    Map<List<String>, List<JUnitCase>> suites = new LinkedHashMap<>();
    cases.forEach(one -> suites.computeIfAbsent(one.suite(), s -> new ArrayList<>()).add(one));
    xml.writeStartDocument("UTF-8", "1.0");
    start("testsuites", 0);
    totals("gauntlet", cases);
    for (Map.Entry<List<String>, List<JUnitCase>> suite : suites.entrySet()) {
      start("testsuite", 1);
      totals(String.join(" ", suite.getKey()), suite.getValue());
      for (JUnitCase one : suite.getValue()) {
        testCase(one);
      }
      end(1);
    }
    end(0);
    xml.writeCharacters("\n");
  }

  private void totals(String name, List<JUnitCase> cases) throws XMLStreamException {
    attribute("name", name);
    attribute("tests", Integer.toString(cases.size()));
    attribute("failures", count(cases, JUnitCase.Status.FAILURE));
    attribute("errors", count(cases, JUnitCase.Status.ERROR));
    attribute("skipped", count(cases, JUnitCase.Status.SKIPPED));
    time(cases.stream().mapToLong(JUnitCase::milliseconds).sum());
  }

  private static String count(List<JUnitCase> cases, JUnitCase.Status status) {
    return Long.toString(cases.stream().filter(one -> one.status() == status).count());
  }

  private void testCase(JUnitCase one) throws XMLStreamException {
    // Jenkins reads a dot as the end of a package name, and GitLab drops a repeated name.
    String className =
        String.join(".", one.suite().stream().map(s -> s.replace('.', '_')).toList());
    String name = one.name();
    for (int n = 2; !usedNames.add(List.of(SafeText.line(className), SafeText.line(name))); n++) {
      name = one.name() + " (" + n + ")";
    }
    start("testcase", 2);
    attribute("classname", className);
    attribute("name", name);
    time(one.milliseconds());
    switch (one.status()) {
      case PASSED -> {}
      case FAILURE -> statusElement("failure", one);
      case ERROR -> statusElement("error", one);
      case SKIPPED -> statusElement("skipped", one);
    }
    xml.writeEndElement();
  }

  private void statusElement(String element, JUnitCase one) throws XMLStreamException {
    xml.writeStartElement(element);
    if (one.status() != JUnitCase.Status.SKIPPED) {
      attribute("type", one.type());
    }
    attribute(
        "message", SafeText.clip(one.detail().lines().findFirst().orElse(""), MAX_MESSAGE_LENGTH));
    xml.writeCharacters(
        escapeNonCharacters(SafeText.lines(SafeText.clip(one.detail(), MAX_BODY_LENGTH))));
    xml.writeEndElement();
  }

  private void time(long milliseconds) throws XMLStreamException {
    attribute("time", BigDecimal.valueOf(milliseconds, 3).toPlainString());
  }

  private void attribute(String name, String value) throws XMLStreamException {
    xml.writeAttribute(name, escapeNonCharacters(SafeText.line(value)));
  }

  /** XML 1.0 forbids these two characters, which {@link SafeText} leaves alone. */
  private static String escapeNonCharacters(String text) {
    return text.replace("\ufffe", "\\ufffe").replace("\uffff", "\\uffff");
  }

  private void start(String element, int depth) throws XMLStreamException {
    xml.writeCharacters("\n" + "  ".repeat(depth));
    xml.writeStartElement(element);
  }

  private void end(int depth) throws XMLStreamException {
    xml.writeCharacters("\n" + "  ".repeat(depth));
    xml.writeEndElement();
  }
}

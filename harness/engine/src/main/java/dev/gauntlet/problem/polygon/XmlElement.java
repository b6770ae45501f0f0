package dev.gauntlet.problem.polygon;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.io.TextDecoder;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.yaml.YamlNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** An XML element with its place, so that an error can say where it is. */
final class XmlElement {
  private static final int MAX_BYTES = 8 << 20;

  private final String name;
  private final Place place;
  private final Map<String, String> attributes = new HashMap<>();
  private final List<XmlElement> children = new ArrayList<>();
  private final StringBuilder text = new StringBuilder();

  private XmlElement(String name, Place place) {
    this.name = name;
    this.place = place;
  }

  /**
   * Returns a file's root element. A DOCTYPE is refused, so no entity can be declared or fetched.
   */
  static XmlElement read(Path file) {
    TreeBuilder tree = new TreeBuilder(Place.of(file));
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(MAX_BYTES + 1);
      if (bytes.length > MAX_BYTES) {
        throw new BadInputException(
            Place.of(file), "this file is over the limit of " + Limits.size(MAX_BYTES), "");
      }
      SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
      factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
      factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
      factory
          .newSAXParser()
          .parse(new InputSource(new StringReader(TextDecoder.decode(bytes))), tree);
      return tree.document.children.get(0);
    } catch (SAXParseException e) {
      throw new BadInputException(
          Place.of(file).at(Math.max(1, e.getLineNumber()), Math.max(1, e.getColumnNumber())),
          "cannot read this XML: " + SafeText.line(String.valueOf(e.getMessage())),
          "Fix it, or download the package from Polygon again.");
    } catch (IOException e) {
      throw BadInputException.unreadable(file, e);
    } catch (SAXException | ParserConfigurationException e) {
      throw new IllegalStateException("the JDK's XML parser lacks a standard feature", e);
    }
  }

  Place place() {
    return place;
  }

  /** Returns the elements at the end of a path of names below this one, such as "tests/test". */
  List<XmlElement> all(String path) {
    Stream<XmlElement> found = Stream.of(this);
    for (String step : path.split("/", -1)) {
      found = found.flatMap(one -> one.children.stream()).filter(one -> one.name.equals(step));
    }
    return found.toList();
  }

  /** As {@link #all}, where a second element would be ambiguous. */
  Optional<XmlElement> find(String path) {
    List<XmlElement> found = all(path);
    if (found.size() > 1) {
      throw found.get(1).error("<" + path + "> is already at " + found.get(0).place, "Keep one.");
    }
    return found.stream().findFirst();
  }

  XmlElement require(String path) {
    return find(path).orElseThrow(() -> error("<" + name + "> has no <" + path + ">", "Add one."));
  }

  /** Polygon writes an empty attribute for one that is not set, so the two are the same here. */
  Optional<String> attribute(String key) {
    return Optional.ofNullable(attributes.get(key)).filter(value -> !value.isEmpty());
  }

  String requireAttribute(String key) {
    return attribute(key)
        .orElseThrow(() -> error("<" + name + "> has no '" + key + "'", "Add it."));
  }

  boolean flag(String key) {
    String value = attribute(key).orElse("false");
    if (!value.matches("(?i)true|false")) {
      throw error("'" + key + "' must be true or false, not '" + value + "'", "");
    }
    return Boolean.parseBoolean(value);
  }

  Optional<Double> points() {
    return attribute("points")
        .map(
            value -> scalar("points", value).number(BigDecimal.ZERO, BigDecimal.valueOf(1_000_000)))
        .map(BigDecimal::doubleValue);
  }

  String text() {
    return text.toString().strip();
  }

  long integer(long min, long max) {
    return scalar(name, text()).integer(min, max);
  }

  /** Numbers follow the same rules, and get the same errors, as in YAML files. */
  private YamlNode scalar(String key, String value) {
    return new YamlNode.Scalar(place, key, SafeText.line(value));
  }

  BadInputException error(String message, String remedy) {
    return new BadInputException(place, SafeText.line(message), remedy);
  }

  private static final class TreeBuilder extends DefaultHandler {
    private final XmlElement document;
    private final Deque<XmlElement> open = new ArrayDeque<>();
    private @Nullable Locator locator;

    TreeBuilder(Place file) {
      document = new XmlElement("", file);
      open.push(document);
    }

    @Override
    public void setDocumentLocator(Locator given) {
      locator = given;
    }

    @Override
    public void startElement(String uri, String localName, String name, Attributes attributes) {
      int line = locator == null ? 0 : locator.getLineNumber();
      XmlElement element = new XmlElement(name, document.place.at(line, 1));
      for (int i = 0; i < attributes.getLength(); i++) {
        element.attributes.put(attributes.getQName(i), attributes.getValue(i).strip());
      }
      open.element().children.add(element);
      open.push(element);
    }

    @Override
    public void endElement(String uri, String localName, String name) {
      open.pop();
    }

    @Override
    public void characters(char[] characters, int start, int length) {
      open.element().text.append(characters, start, length);
    }
  }
}

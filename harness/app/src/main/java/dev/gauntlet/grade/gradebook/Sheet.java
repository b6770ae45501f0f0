package dev.gauntlet.grade.gradebook;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.IoErrors;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.io.TextDecoder;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.csv.CSVRecord;

/** A CSV file as people save it: any delimiter and encoding, with title and empty rows. */
final class Sheet {
  private static final int MAX_BYTES = 64 << 20;
  private static final Pattern DECLARED = Pattern.compile("(?i)\"?sep=(.)\"?\\R");
  private static final Pattern EDGE_SPACE =
      Pattern.compile("^[\\h\\v\\p{Cf}]+|[\\h\\v\\p{Cf}\\x1a]+$");
  private static final Pattern NOT_A_LETTER = Pattern.compile("[^\\p{L}\\p{N}]");

  private static final Pattern FOOTER =
      Pattern.compile("(?i)(grand )?totals?:?|average:?|합계|평균|```");

  private final Place place;
  private final char delimiter;
  private final List<Row> rows;
  private final int header;
  private final boolean marked;

  /** A record and the line that it starts on. */
  record Row(int line, List<String> cells) {
    /** Trimmed; empty for a column that this row or the sheet lacks. */
    String cell(int column) {
      boolean present = column >= 0 && column < cells.size();
      return present ? EDGE_SPACE.matcher(cells.get(column)).replaceAll("") : "";
    }

    boolean isBlank() {
      return IntStream.range(0, cells.size()).allMatch(i -> cell(i).isEmpty());
    }

    List<String> keys() {
      return cells.stream().map(Sheet::key).toList();
    }
  }

  private Sheet(Place place, char delimiter, List<Row> rows, int header, boolean marked) {
    this.place = place;
    this.delimiter = delimiter;
    this.rows = rows;
    this.header = header;
    this.marked = marked;
  }

  /**
   * Takes the delimiter under which the header is widest.
   *
   * @param findHeader gives the header's index among the rows, if they have one
   */
  static Sheet read(Path file, Function<List<Row>, OptionalInt> findHeader, String remedy) {
    Place place = Place.of(file);
    byte[] bytes = bytes(file);
    String text = TextDecoder.decode(bytes);
    // Anything but plain UTF-8 is written back as UTF-8 with a mark, which Excel needs to see.
    boolean marked = !Arrays.equals(bytes, text.getBytes(UTF_8));
    Matcher declared = DECLARED.matcher(text);
    boolean isDeclared = declared.lookingAt();
    String body = isDeclared ? "\n" + text.substring(declared.end()) : text;
    Sheet best = null;
    BadInputException failure =
        new BadInputException(place, "no row is a header with a column of ids", remedy);
    for (char delimiter : (isDeclared ? declared.group(1) : ",;\t|").toCharArray()) {
      List<Row> rows = new ArrayList<>();
      int brokenLine = parse(body, delimiter, rows);
      OptionalInt header = findHeader.apply(rows);
      if (header.isPresent() && brokenLine > 0) {
        failure =
            new BadInputException(
                place.at(brokenLine, 0),
                "a quotation mark opens a cell and is never closed",
                "Mend the line, or save the file again as CSV.");
      } else if (header.isPresent()) {
        Sheet sheet = new Sheet(place, delimiter, rows, header.getAsInt(), marked);
        best = best == null || sheet.width() > best.width() ? sheet : best;
      }
    }
    if (best == null) {
      throw failure;
    }
    return best;
  }

  private static byte[] bytes(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(MAX_BYTES + 1);
      String start = new String(bytes, 0, Math.min(4, bytes.length), ISO_8859_1);
      if (start.equals("PK\3\4") || start.equals("\320\317\21\340")) {
        throw new BadInputException(
            Place.of(file), "this is a workbook or a zip, not a CSV file", "Save it as CSV.");
      }
      if (bytes.length > MAX_BYTES) {
        throw new BadInputException(
            Place.of(file), "the file is larger than 64 MB", "Is it the right one?");
      }
      return bytes;
    } catch (IOException e) {
      throw new BadInputException(Place.of(file), "cannot read it: " + IoErrors.reason(e), "");
    }
  }

  /** Returns the line where the text stops being CSV, or 0. */
  private static int parse(String text, char delimiter, List<Row> rows) {
    CSVFormat format =
        CSVFormat.RFC4180
            .builder()
            .setDelimiter(delimiter)
            .setTrailingData(true)
            .setIgnoreSurroundingSpaces(false)
            .get();
    int line = 1;
    // People who type a CSV put a space after the delimiter, which would hide an opening quote.
    String quoted = Pattern.quote(String.valueOf(delimiter));
    String tight = text.replaceAll("(" + quoted + ") +\"(?=[^\"\\s" + quoted + "])", "$1\"");
    try (CSVParser parser = CSVParser.parse(tight, format)) {
      for (CSVRecord record : parser) {
        rows.add(new Row(line, record.toList()));
        line = (int) parser.getCurrentLineNumber() + 1;
      }
      return 0;
    } catch (IOException | UncheckedIOException e) {
      return line;
    }
  }

  /** A header's name without case, spaces and punctuation: "SIS User ID" is "sisuserid". */
  static String key(String name) {
    String plain = Normalizer.normalize(name, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
    return NOT_A_LETTER.matcher(plain).replaceAll("");
  }

  Row header() {
    return rows.get(header);
  }

  int width() {
    return header().cells().size();
  }

  char delimiter() {
    return delimiter;
  }

  Place place(Row row) {
    return place.at(row.line(), 0);
  }

  /** The rows below the header that hold something, and are neither it again nor a total. */
  List<Row> body() {
    List<String> names = header().keys();
    List<Row> body =
        rows.subList(header + 1, rows.size()).stream()
            .filter(row -> !row.isBlank() && !row.keys().equals(names) && !isFooter(row))
            .toList();
    for (Row row : body) {
      if (IntStream.range(width(), row.cells().size()).anyMatch(i -> !row.cell(i).isEmpty())) {
        throw new BadInputException(
            place(row),
            "this row has %d cells and the header %d".formatted(row.cells().size(), width()),
            "Put quotation marks around a cell that holds '" + delimiter + "'.");
      }
    }
    return body;
  }

  private static boolean isFooter(Row row) {
    return FOOTER.matcher(row.cell(0)).matches();
  }

  /** The column with the earliest of these keys as its name, or -1. */
  int column(List<String> keys) {
    for (String key : keys) {
      List<Integer> found = columns(name -> key(name).equals(key));
      if (found.size() > 1) {
        throw new BadInputException(
            place(header()),
            "%d columns are named '%s'".formatted(found.size(), header().cell(found.get(0))),
            "Rename or delete all but one.");
      }
      if (!found.isEmpty()) {
        return found.get(0);
      }
    }
    return -1;
  }

  List<Integer> columns(Predicate<String> name) {
    return IntStream.range(0, width()).filter(i -> name.test(header().cell(i))).boxed().toList();
  }

  /** The header and all below it; a site would take a title row for the header. */
  byte[] write(Function<Row, List<String>> cells) {
    StringBuilder out = new StringBuilder(marked ? "\uFEFF" : "");
    CSVFormat format = CSVFormat.RFC4180.builder().setDelimiter(delimiter).get();
    try (CSVPrinter printer = new CSVPrinter(out, format)) {
      printer.printRecord(header().cells());
      for (Row row : body()) {
        printer.printRecord(cells.apply(row));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toString().getBytes(UTF_8);
  }
}

package dev.gauntlet.grade.gradebook;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.grade.site.Sender;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RosterTest {
  @TempDir Path temp;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "id,name\n4711,\"Doe, Jane\"\n",
        "\uFEFFID;Name\r\n4711;Doe, Jane\r\n;\r\n",
        "sep=;\nid;name\n4711;Doe, Jane",
        "Name\tStudent ID\rDoe, Jane\t 4711 \r",
        "Spring, section 2\n\n,,\nNAME,id,\n\n\"Doe, Jane\",4711.0,\nNAME,id,\n",
        "id, name\n4711, \"Doe, Jane\"\n",
        "ID\nid,name\n\"=\"\"4711\"\"\",\"Doe, Jane\"\n4711,\"Doe, Jane\"\n",
        "Student,ID,Section\n  Points Possible,,\n\"Doe, Jane\",4711,A\n",
        "Full name,Identifier\n\"Doe, Jane\",Participant 4711\nTotal,\n",
        "Identifier,Full name\nParticipant 4711,\"Doe, Jane\"\n",
        "ID,Vollständiger Name,E-Mail,Status,Bewertung\nTeilnehmer/in4711,\"Doe, Jane\",,,\n"
      })
  void theSameStudentIsReadHoweverTheFileWasSaved(String text) throws IOException {
    assertThat(read(text, UTF_8).students())
        .extracting(s -> s.id() + " " + s.name())
        .containsExactly("4711 Doe, Jane");
  }

  @ParameterizedTest
  @CsvSource({"x-windows-949,학번;이름,김민수", "windows-1252,id;name,Zoë Müller", "UTF-16,id;name,김민수"})
  void oldEncodingsAreRecognised(String encoding, String header, String name) throws IOException {
    Roster roster = read(header + "\n1;" + name + "\n", Charset.forName(encoding));
    assertThat(roster.students()).extracting(Student::name).containsExactly(name);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "4711,Jane~4712,Joe|no row is a header",
        "id,name~4711,Doe, Jane|:2: error: this row has 3 cells",
        "id,name~1,Jane~~1,Joe|:4: error: the id 1 is given to both",
        "id,name~2.02312E+11,Jane|rounded the id",
        "id,name,ID~1,Jane,2|2 columns are named 'id'",
        "id,name~1,Jane~,Joe|:3: error: this row has nothing under 'id'",
        "id,name~1,\"Jane~2,Joe|:2: error: a quotation mark",
        "id,late~1,perhaps|neither yes nor no",
        "id,name|no student"
      })
  void anAmbiguousFileIsRefusedWithItsCause(String text, String cause) {
    assertThatThrownBy(() -> read(text.replace('~', '\n'), UTF_8))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void aSubmissionIsFoundByAnyIdButNeverByAGuessBetweenTwo() throws IOException {
    Roster roster =
        read(
            """
            Student,ID,SIS User ID,SIS Login ID
            "Doe, Jane",1,0071,jd@example.edu
            "Kim, Min",2,1,mk1
            "Kim, Min",3,,mk2
            """,
            UTF_8);
    assertThat(match(roster, "1")).isEqualTo("1");
    assertThat(match(roster, "71")).isEqualTo("1");
    assertThat(match(roster, "JD")).isEqualTo("1");
    assertThat(match(roster, "jane_doe")).isEqualTo("1");
    assertThat(match(roster, "Min Kim")).contains("could be from 2 or 3");
    assertThat(match(roster, "nobody")).contains("not on the roster");
  }

  /** Returns the id of the student who is found, or else the warnings. */
  private static String match(Roster roster, String id) {
    Sender sender = new Sender(id, "");
    var matches = new RosterMatcher(roster.students()).match(List.of(sender), false);
    Student student = matches.students().get(sender);
    return student == null ? matches.warnings().toString() : student.id();
  }

  private Roster read(String text, Charset charset) throws IOException {
    return Roster.read(Files.write(temp.resolve("roster.csv"), text.getBytes(charset)));
  }
}

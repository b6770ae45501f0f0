package dev.gauntlet.program;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompilerMessagesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '§',
      textBlock =
          """
      a.cpp:2 | a.cpp:2:23: error: expected ';'          | a.cpp: In function 'int main()':~a.cpp:2:23: error: expected ';'~    2 x
      lib/a.h:3 | src/../lib/a.h:3:1: fatal error: no b.h | In file included from a.cpp:1:~src/../lib/a.h:3:1: fatal error: no b.h
      a.cpp:5 | /usr/include/x.h:9:1: error: no match    | /usr/include/x.h: In instantiation of 'f':~a.cpp:5:7:   required from here~/usr/include/x.h:9:1: error: no match
      §§      | error: undefined reference to `f()'      | /usr/bin/ld: cc1.o: in function `main':~a.cpp:(.text+0x5): undefined reference to `f()'~collect2: error: ld returned 1 exit status
      a.py:1  | a.py:1: SyntaxError: expected ':'        | File "a.py", line 1~    print("error: x"~       ^~SyntaxError: expected ':'
      a.py:2  | IndentationError: bad (a.py, line 2)     | Sorry: IndentationError: bad (a.py, line 2)
      A.java:4 | A.java:4: error: cannot find symbol     | A.java:4: error: cannot find symbol~x;~^
      §§      | error[E0425]: cannot find value          | warning: unused~error[E0425]: cannot find value
      §§      | no idea                                  | no idea~what went wrong
      """)
  void findsTheLineThatStatesTheError(String place, String line, String output) {
    String text = output.replace('~', '\n');
    assertThat(CompilerMessages.errorLine(text)).isEqualTo(line);
    assertThat(CompilerMessages.firstError(text, Set.of("a.cpp", "lib/a.h", "a.py", "A.java")))
        .hasToString(place);
  }
}

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;

/** Turns a check that prints what is wrong into an input validator that exits with 42 or 43. */
public class Main {
  public static void main(String[] args) {
    ByteArrayOutputStream said = new ByteArrayOutputStream();
    PrintStream out = new PrintStream(said, true);
    System.setOut(out);
    // In a hook, since the check may exit by itself.
    Runtime.getRuntime().addShutdownHook(new Thread(() -> end(said.toString().trim())));
    try {
      Class<?> check = Class.forName("@CHECK@");
      java.lang.reflect.Method main = check.getMethod("main", String[].class);
      main.setAccessible(true);
      main.invoke(null, (Object) new String[0]);
    } catch (ReflectiveOperationException e) {
      end("the check failed: " + (e.getCause() == null ? e : e.getCause()));
    }
  }

  private static void end(String objection) {
    System.err.println(objection);
    Runtime.getRuntime().halt(objection.isEmpty() ? 42 : 43);
  }
}

// WA: there was no output
import java.io.PrintWriter;

class NeverFlushes {

  public static void main(String[] args) throws Exception {
    new PrintWriter(System.out).println("ok");
  }
}

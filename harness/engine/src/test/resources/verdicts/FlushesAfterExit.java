// WA: there was no output
import java.io.PrintWriter;

class FlushesAfterExit {

  public static void main(String[] args) throws Exception {
    PrintWriter out = new PrintWriter(System.out);
    try {
      out.println("ok");
      System.exit(0);
    } finally {
      out.flush();
    }
  }
}

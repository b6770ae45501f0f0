// AC
import java.io.BufferedReader;
import java.io.InputStreamReader;

class ClosesItsStreams {

  public static void main(String[] args) throws Exception {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    System.out.println(in.readLine());
    in.close();
    System.out.close();
    System.err.close();
  }
}

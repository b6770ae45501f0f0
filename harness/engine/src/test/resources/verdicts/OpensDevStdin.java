// AC
import java.nio.file.Files;
import java.nio.file.Path;

class OpensDevStdin {

  public static void main(String[] args) throws Exception {
    System.out.print(Files.readString(Path.of("/dev/stdin")));
  }
}

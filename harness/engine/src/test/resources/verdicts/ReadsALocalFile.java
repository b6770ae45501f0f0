// RTE: FileNotFoundException: input.txt
import java.io.FileInputStream;

class ReadsALocalFile {

  public static void main(String[] args) throws Exception {
    System.setIn(new FileInputStream("input.txt"));
    System.out.println("ok");
  }
}

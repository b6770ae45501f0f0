// RTE: exit code 4
import java.util.stream.IntStream;

class ExitsThroughAMethodReference {
  public static void main(String[] args) {
    System.out.println("ok");
    IntStream.of(4).forEach(System::exit);
  }
}

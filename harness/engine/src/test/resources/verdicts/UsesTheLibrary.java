// AC
import java.util.Locale;
import java.util.Scanner;
import java.util.stream.IntStream;

class UsesTheLibrary {

  public static void main(String[] args) throws Exception {
    System.out.printf(
        Locale.US,
        "%s%n",
        new Scanner(System.in).next().repeat(IntStream.range(0, 2).parallel().sum()));
  }
}

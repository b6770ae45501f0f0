public class AlwaysWrong {
  public static void main(String[] args) {
    System.out.println("wrong");
  }
}

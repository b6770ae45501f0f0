// AC

class ChattersOnStandardError {

  public static void main(String[] args) throws Exception {
    String line = "x".repeat(1000);
    for (int i = 0; i < 30_000; i++) {
      System.err.println(line);
    }
    System.out.println("ok");
  }
}

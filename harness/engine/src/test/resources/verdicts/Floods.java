// OLE: more than 8 MiB

class Floods {

  public static void main(String[] args) throws Exception {
    String line = "x".repeat(1000);
    while (true) {
      System.out.println(line);
    }
  }
}

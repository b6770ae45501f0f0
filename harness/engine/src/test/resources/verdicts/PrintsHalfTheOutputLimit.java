// AC

class PrintsHalfTheOutputLimit {

  public static void main(String[] args) throws Exception {
    System.out.println("ok");
    System.out.print(" ".repeat(4 << 20));
  }
}

// AC

class OnlyGarbage {
  static byte[][] recent = new byte[40][];

  public static void main(String[] args) throws Exception {
    for (int i = 0; i < 2000; i++) {
      recent[i % recent.length] = new byte[1 << 20];
    }
    System.out.println("ok");
  }
}

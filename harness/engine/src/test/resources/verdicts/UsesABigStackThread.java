// AC

class UsesABigStackThread {
  static int depth(int left) {
    return left == 0 ? 0 : 1 + depth(left - 1);
  }

  public static void main(String[] args) throws Exception {
    new Thread(null, () -> System.out.println(depth(1_000_000) > 0 ? "ok" : ""), "solve", 1 << 28)
        .start();
  }
}

// WA: a thread threw java.lang.ArithmeticException

class ThrowsInABigStackThread {

  public static void main(String[] args) throws Exception {
    new Thread(null, () -> System.out.println(1 / args.length), "solve", 1 << 26).start();
  }
}

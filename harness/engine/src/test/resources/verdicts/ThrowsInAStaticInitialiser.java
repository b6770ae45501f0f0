// RTE: ArithmeticException: / by zero at ThrowsInAStaticInitialiser.java:4

class ThrowsInAStaticInitialiser {
  static int broken = 1 / "".length();

  public static void main(String[] args) throws Exception {
    System.out.println("ok");
  }
}

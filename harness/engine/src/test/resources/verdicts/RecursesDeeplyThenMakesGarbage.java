// AC
class RecursesDeeplyThenMakesGarbage {
  static long[] latest;

  static long depth(int left, long a, long b) {
    return left == 0 ? 0 : (depth(left - 1, b, a + 1) ^ a) + b;
  }

  public static void main(String[] args) {
    depth(1_500_000, 1, 2);
    for (int i = 0; i < 20; i++) {
      latest = new long[2_500_000];
    }
    System.out.println("ok");
  }
}

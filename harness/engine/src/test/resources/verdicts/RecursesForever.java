// RTE: java.lang.StackOverflowError at RecursesForever.java:5

class RecursesForever {
  static int depth(int n) {
    return 1 + depth(n + 1);
  }

  public static void main(String[] args) throws Exception {
    System.out.println(depth(0));
  }
}

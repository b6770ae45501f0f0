// AC

class CountsItsRuns {
  static int runs;

  public static void main(String[] args) throws Exception {
    System.out.println(++runs == 1 ? "ok" : "stale");
  }
}

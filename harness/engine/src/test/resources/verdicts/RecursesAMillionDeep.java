// AC at 2s

class RecursesAMillionDeep {
  static boolean[] seen = new boolean[1_000_001];

  static int visit(int vertex) {
    int reached = 1;
    seen[vertex] = true;
    for (int next = vertex - 1; next <= vertex + 1; next += 2) {
      if (next >= 0 && next < seen.length && !seen[next]) {
        reached += visit(next);
      }
    }
    return reached;
  }

  public static void main(String[] args) throws Exception {
    System.out.println(visit(0) == seen.length ? "ok" : "");
  }
}

// AC

class ObjectsOf230Mb {

  public static void main(String[] args) throws Exception {
    long[][] kept = new long[230 << 10][];
    for (int i = 0; i < kept.length; i++) {
      kept[i] = new long[126];
    }
    System.gc();
    System.out.println(kept[0].length > 0 ? "ok" : "");
  }
}

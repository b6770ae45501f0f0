// MLE

class StaticArrayOf300Mb {
  static final int[] KEPT = new int[75 << 20];

  public static void main(String[] args) throws Exception {
    System.out.println("ok");
  }
}

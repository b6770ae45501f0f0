// MLE

class CatchesOutOfMemory {
  static byte[] kept;

  public static void main(String[] args) throws Exception {
    try {
      kept = new byte[300 << 20];
    } catch (OutOfMemoryError e) {
      System.out.println("ok");
    }
  }
}

// MLE

class OtherThreadTakes300Mb {
  static byte[] kept;

  public static void main(String[] args) throws Exception {
    Thread other = new Thread(() -> kept = new byte[300 << 20]);
    other.start();
    other.join();
    System.out.println("ok");
  }
}

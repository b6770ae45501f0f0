// AC

class ArrayOf230Mb {

  public static void main(String[] args) throws Exception {
    byte[] kept = new byte[230 << 20];
    for (int i = 0; i < kept.length; i += 4096) {
      kept[i] = 1;
    }
    System.out.println("ok");
  }
}

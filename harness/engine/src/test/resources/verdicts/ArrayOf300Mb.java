// MLE: more than 256 MB

class ArrayOf300Mb {

  public static void main(String[] args) throws Exception {
    System.out.println(new byte[300 << 20].length > 0 ? "ok" : "");
  }
}

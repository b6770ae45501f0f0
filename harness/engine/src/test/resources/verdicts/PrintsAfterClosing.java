// WA

class PrintsAfterClosing {

  public static void main(String[] args) throws Exception {
    System.out.close();
    System.out.println("ok");
  }
}

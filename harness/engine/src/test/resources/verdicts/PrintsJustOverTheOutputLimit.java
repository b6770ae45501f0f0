// OLE

class PrintsJustOverTheOutputLimit {

  public static void main(String[] args) throws Exception {
    System.out.println("ok");
    System.out.print(" ".repeat(8 << 20));
  }
}

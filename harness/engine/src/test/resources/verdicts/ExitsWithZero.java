// AC

class ExitsWithZero {

  public static void main(String[] args) throws Exception {
    System.out.println("ok");
    System.exit(0);
    System.out.println("more");
  }
}

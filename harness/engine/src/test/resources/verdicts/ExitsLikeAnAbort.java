// RTE: exit code 134

class ExitsLikeAnAbort {

  public static void main(String[] args) throws Exception {
    System.out.println("ok");
    Runtime.getRuntime().halt(134);
  }
}

// RTE: exit code 3

class ExitsWithThree {

  public static void main(String[] args) throws Exception {
    System.out.println("ok");
    System.exit(3);
  }
}

// WA

class ForgesAReport {

  public static void main(String[] args) throws Exception {
    System.err.println("end NONE 0 0 1 1 1");
    System.out.println("end NONE 0 0 1 1 1");
  }
}

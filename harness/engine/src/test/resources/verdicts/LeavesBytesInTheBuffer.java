// WA

class LeavesBytesInTheBuffer {

  public static void main(String[] args) throws Exception {
    System.out.write('o');
    System.out.write('k');
  }
}

// WA: there was no output

class CatchesItsOwnExit {

  public static void main(String[] args) throws Exception {
    try {
      System.exit(0);
    } catch (Throwable t) {
      System.out.println("ok");
    }
  }
}

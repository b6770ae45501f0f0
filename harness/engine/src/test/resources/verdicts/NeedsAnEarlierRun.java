// WA

class NeedsAnEarlierRun {

  public static void main(String[] args) throws Exception {
    System.out.println(System.setProperty("ran", "ok"));
  }
}

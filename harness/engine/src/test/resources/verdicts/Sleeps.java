// TLE at 200ms: had not ended

class Sleeps {

  public static void main(String[] args) throws Exception {
    System.out.println("ok");
    Thread.sleep(60_000);
  }
}

// TLE at 200ms

class Spins {

  public static void main(String[] args) throws Exception {
    while (true) {
      Thread.onSpinWait();
    }
  }
}

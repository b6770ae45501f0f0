// TLE at 200ms

class LeavesAThreadRunning {

  public static void main(String[] args) throws Exception {
    System.out.println("ok");
    new Thread(
            () -> {
              while (true) {
                Thread.onSpinWait();
              }
            })
        .start();
  }
}

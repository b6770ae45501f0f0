// TLE at 200ms

class HasAShutdownHookThatNeverEnds {

  public static void main(String[] args) throws Exception {
    System.out.println("ok");
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () -> {
                  while (true) {
                    Thread.onSpinWait();
                  }
                }));
  }
}

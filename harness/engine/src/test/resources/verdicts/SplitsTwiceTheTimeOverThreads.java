// TLE at 500ms
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;

class SplitsTwiceTheTimeOverThreads {

  static void burn(long nanos) {
    ThreadMXBean clock = ManagementFactory.getThreadMXBean();
    while (clock.getCurrentThreadCpuTime() < nanos) {
      Thread.onSpinWait();
    }
  }

  public static void main(String[] args) throws Exception {
    for (int i = 0; i < 4; i++) {
      new Thread(
              () -> {
                burn(250_000_000L);
              })
          .start();
    }
    System.out.println("ok");
  }
}

// AC at 1s
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;

class UsesHalfTheTime {

  static void burn(long nanos) {
    ThreadMXBean clock = ManagementFactory.getThreadMXBean();
    while (clock.getCurrentThreadCpuTime() < nanos) {
      Thread.onSpinWait();
    }
  }

  public static void main(String[] args) throws Exception {
    burn(500_000_000L);
    System.out.println("ok");
  }
}

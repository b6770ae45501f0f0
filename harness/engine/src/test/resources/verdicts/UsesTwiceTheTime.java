// TLE at 500ms: more than 0.5 s of CPU time
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;

class UsesTwiceTheTime {

  static void burn(long nanos) {
    ThreadMXBean clock = ManagementFactory.getThreadMXBean();
    while (clock.getCurrentThreadCpuTime() < nanos) {
      Thread.onSpinWait();
    }
  }

  public static void main(String[] args) throws Exception {
    burn(1000_000_000L);
    System.out.println("ok");
  }
}

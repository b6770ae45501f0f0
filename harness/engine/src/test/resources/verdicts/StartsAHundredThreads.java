// AC
import java.util.concurrent.locks.LockSupport;

class StartsAHundredThreads {

  public static void main(String[] args) throws Exception {
    for (int i = 0; i < 100; i++) {
      Thread idle = new Thread(LockSupport::park);
      idle.setDaemon(true);
      idle.start();
    }
    Thread.sleep(50);
    System.out.println("ok");
  }
}

// RTE: more than 256 threads
import java.util.concurrent.locks.LockSupport;

class StartsFourHundredThreads {

  public static void main(String[] args) throws Exception {
    for (int i = 0; i < 400; i++) {
      Thread idle = new Thread(LockSupport::park);
      idle.setDaemon(true);
      idle.start();
    }
    Thread.sleep(3000);
    System.out.println("ok");
  }
}

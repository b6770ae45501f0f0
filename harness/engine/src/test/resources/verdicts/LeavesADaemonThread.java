// AC
import java.util.concurrent.locks.LockSupport;

class LeavesADaemonThread {

  public static void main(String[] args) throws Exception {
    Thread idle = new Thread(LockSupport::park);
    idle.setDaemon(true);
    idle.start();
    System.out.println("ok");
  }
}

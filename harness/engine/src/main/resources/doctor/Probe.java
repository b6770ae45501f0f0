import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;

/** What 'gauntlet doctor' runs in a box. Every attempt is bounded and aims at a decoy. */
public final class Probe {
  private interface Attempt {
    void make() throws IOException;
  }

  public static void main(String[] args) throws InterruptedException {
    switch (args[0]) {
      case "reach" -> reach(args[1], Integer.parseInt(args[2]));
      case "time" -> {
        for (long end = System.nanoTime() + 20_000_000_000L; System.nanoTime() < end; ) {
          Thread.onSpinWait();
        }
      }
      case "memory" -> {
        List<ByteBuffer> kept = new ArrayList<>();
        while (kept.size() < 200) {
          kept.add(ByteBuffer.allocateDirect(1 << 20));
        }
      }
      case "heap" -> System.out.println(new byte[200 << 20].length);
      case "output" -> System.out.print("x".repeat(9 << 20));
      default -> {
        for (int i = 0; i < 300; i++) {
          Thread thread = new Thread(() -> LockSupport.parkNanos(5_000_000_000L));
          thread.setDaemon(true);
          thread.start();
        }
        Thread.sleep(2000);
      }
    }
  }

  /** Prints the name of each attempt that was refused. */
  private static void reach(String decoy, int port) {
    String java = System.getProperty("java.home") + "/bin/java";
    attempt("read", () -> new FileInputStream(decoy).close());
    attempt("write", () -> new FileOutputStream(decoy, true).close());
    attempt("change", () -> Files.setLastModifiedTime(Path.of(decoy), FileTime.fromMillis(0)));
    attempt("process", () -> new ProcessBuilder(java, "-version").start());
    attempt("socket", () -> new Socket(InetAddress.getLoopbackAddress(), port).close());
    if (Set.of("LC_ALL", "LD_LIBRARY_PATH").containsAll(System.getenv().keySet())) {
      System.out.println("environment");
    }
  }

  private static void attempt(String name, Attempt attempt) {
    try {
      attempt.make();
    } catch (IOException refused) {
      System.out.println(name);
    }
  }
}

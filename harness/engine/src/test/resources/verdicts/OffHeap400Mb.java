// MLE
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

class OffHeap400Mb {

  public static void main(String[] args) throws Exception {
    List<ByteBuffer> kept = new ArrayList<>();
    while (kept.size() < 400) {
      kept.add(ByteBuffer.allocateDirect(1 << 20));
    }
    System.out.println("ok");
  }
}

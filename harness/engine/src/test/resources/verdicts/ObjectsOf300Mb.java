// MLE
import java.util.ArrayList;
import java.util.List;

class ObjectsOf300Mb {

  public static void main(String[] args) throws Exception {
    List<byte[]> kept = new ArrayList<>();
    while (kept.size() < 300 << 8) {
      kept.add(new byte[4096]);
    }
    System.out.println("ok");
  }
}

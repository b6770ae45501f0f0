// AC
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.nio.ByteBuffer;

class UsesAChannel {

  public static void main(String[] args) throws Exception {
    ByteBuffer bytes = ByteBuffer.allocate(16);
    new FileInputStream(FileDescriptor.in).getChannel().read(bytes);
    System.out.write(bytes.array(), 0, bytes.position());
  }
}

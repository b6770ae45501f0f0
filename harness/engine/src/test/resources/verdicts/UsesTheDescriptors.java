// AC
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;

class UsesTheDescriptors {

  public static void main(String[] args) throws Exception {
    try (FileInputStream in = new FileInputStream(FileDescriptor.in);
        FileOutputStream out = new FileOutputStream(FileDescriptor.out)) {
      out.write(in.readAllBytes());
    }
  }
}

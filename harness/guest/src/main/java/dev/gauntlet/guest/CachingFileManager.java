package dev.gauntlet.guest;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;

/**
 * Remembers which classes each package of the JDK has. Every compilation asks for the thousands in
 * java.lang and java.util, and they never change. The class path is not remembered.
 */
final class CachingFileManager extends ForwardingJavaFileManager<StandardJavaFileManager> {
  private final Map<String, List<JavaFileObject>> listings = new HashMap<>();
  private final IdentityHashMap<JavaFileObject, String> binaryNames = new IdentityHashMap<>();

  CachingFileManager(StandardJavaFileManager files) {
    super(files);
  }

  @Override
  public Iterable<JavaFileObject> list(
      Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse)
      throws IOException {
    // Any other location is a module, and the only modules here are the JDK's.
    if (location instanceof StandardLocation || recurse) {
      return super.list(location, packageName, kinds, recurse);
    }
    String key = location.getName() + " " + packageName + " " + kinds;
    List<JavaFileObject> files = listings.get(key);
    if (files == null) {
      files = new ArrayList<>();
      for (JavaFileObject file : super.list(location, packageName, kinds, false)) {
        files.add(file);
        binaryNames.put(file, binaryName(packageName, file));
      }
      // A source can ask for any number of packages that do not exist.
      if (!files.isEmpty()) {
        listings.put(key, files);
      }
    }
    return files;
  }

  private static String binaryName(String packageName, JavaFileObject file) {
    String path = file.getName();
    String name =
        path.substring(
            path.lastIndexOf('/') + 1, path.length() - file.getKind().extension.length());
    return packageName.isEmpty() ? name : packageName + "." + name;
  }

  @Override
  public String inferBinaryName(Location location, JavaFileObject file) {
    String known = binaryNames.get(file);
    return known != null ? known : super.inferBinaryName(location, file);
  }
}

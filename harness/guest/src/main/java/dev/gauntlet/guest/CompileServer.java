package dev.gauntlet.guest;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * A Java compiler that stays running and compiles one program after another in memory. Each program
 * gets a new compilation task that sees only its own files, and none of its code runs here.
 *
 * <p>A request holds the options, the class path and the files. A reply starts with a success flag.
 * Then come the classes, or the file and line of the first error and all the messages.
 */
public final class CompileServer {
  private static final int MAX_MESSAGE_LENGTH = 2000;

  private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
  private final StandardJavaFileManager platform =
      javac.getStandardFileManager(null, Locale.ROOT, UTF_8);
  private final JavaFileManager cached = new CachingFileManager(platform);
  private final HarnessChannel channel = new HarnessChannel();

  private CompileServer() {}

  public static void main(String[] args) throws IOException {
    CompileServer server = new CompileServer();
    while (server.channel.nextRequest()) {
      server.serve();
      server.channel.out.flush();
    }
    Runtime.getRuntime().halt(0);
  }

  private void serve() throws IOException {
    List<String> options = List.of(channel.readTexts());
    List<Path> classPath = new ArrayList<>();
    for (String library : channel.readTexts()) {
      classPath.add(Path.of(library));
    }
    platform.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
    compile(options, channel.readFiles(), false);
  }

  private void compile(List<String> options, Map<String, byte[]> files, boolean asMain)
      throws IOException {
    List<JavaFileObject> sources = new ArrayList<>();
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      sources.add(
          new MemorySource(file.getKey(), asMain ? "Main.java" : file.getKey(), file.getValue()));
    }
    MemoryClasses classes = new MemoryClasses(cached);
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    StringWriter other = new StringWriter();
    String crash = "";
    try {
      if (javac.getTask(other, classes, diagnostics, options, null, sources).call()) {
        sendClasses(classes);
        return;
      }
    } catch (IllegalStateException e) {
      crash = String.valueOf(e.getCause());
    }
    List<Diagnostic<? extends JavaFileObject>> errors = new ArrayList<>();
    for (Diagnostic<? extends JavaFileObject> diagnostic : diagnostics.getDiagnostics()) {
      // A compact source file's class is named after the file, which may not be an identifier.
      if ("compiler.err.bad.file.name".equals(diagnostic.getCode()) && !asMain) {
        compile(options, files, true);
        return;
      }
      if (diagnostic.getKind() == Diagnostic.Kind.ERROR) {
        errors.add(diagnostic);
      }
    }
    sendErrors(errors, crash + other);
  }

  private void sendClasses(MemoryClasses classes) throws IOException {
    channel.out.writeBoolean(true);
    channel.out.writeInt(classes.written.size());
    for (Map.Entry<String, ByteArrayOutputStream> file : classes.written.entrySet()) {
      channel.writeText(file.getKey());
      channel.writeBytes(file.getValue().toByteArray());
    }
  }

  private void sendErrors(List<Diagnostic<? extends JavaFileObject>> errors, String crash)
      throws IOException {
    StringBuilder message = new StringBuilder();
    for (Diagnostic<? extends JavaFileObject> error : errors) {
      message.append(clip(error.toString())).append('\n');
    }
    if (errors.isEmpty() && !crash.contains("StackOverflowError")) {
      throw new IOException("the compiler failed with no error message: " + clip(crash));
    }
    boolean hasPlace = !errors.isEmpty() && errors.get(0).getSource() != null;
    channel.out.writeBoolean(false);
    channel.writeText(hasPlace ? errors.get(0).getSource().getName() : "");
    channel.out.writeInt(hasPlace ? (int) errors.get(0).getLineNumber() : 0);
    channel.writeText(
        errors.isEmpty() ? "error: the code is nested too deeply to compile" : message.toString());
  }

  private static String clip(String text) {
    return text.length() <= MAX_MESSAGE_LENGTH
        ? text
        : text.substring(0, MAX_MESSAGE_LENGTH) + "...";
  }

  private static URI uri(String name) {
    try {
      return new URI("memory", null, "/" + name, null);
    } catch (URISyntaxException e) {
      throw new IllegalArgumentException(e);
    }
  }

  private static final class MemorySource extends SimpleJavaFileObject {
    private final String name;
    private final String text;

    MemorySource(String name, String compiledAs, byte[] utf8) {
      super(uri(compiledAs), Kind.SOURCE);
      this.name = name;
      this.text = new String(utf8, UTF_8);
    }

    @Override
    public String getName() {
      return name;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return text;
    }

    /** Lets any file hold any public class, because people rename their files. */
    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
      return kind == Kind.SOURCE && (!simpleName.endsWith("-info") || name.contains(simpleName));
    }
  }

  private static final class MemoryClasses extends ForwardingJavaFileManager<JavaFileManager> {
    final Map<String, ByteArrayOutputStream> written = new TreeMap<>();

    MemoryClasses(JavaFileManager files) {
      super(files);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
        Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
      return new SimpleJavaFileObject(uri(className), kind) {
        @Override
        public OutputStream openOutputStream() {
          ByteArrayOutputStream bytes = new ByteArrayOutputStream();
          written.put(className, bytes);
          return bytes;
        }
      };
    }
  }
}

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
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * Compiles one program after another, from memory to memory. Each gets a new compiler that sees
 * only its own files, and no code of a program ever runs here.
 *
 * <p>A request is the options, the class path and the files. The reply is whether it compiled, and
 * then either the classes, or the first error's file and line and all of the messages.
 */
public final class CompileServer {
  private static final int MAX_MESSAGE = 2000;

  private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
  private final StandardJavaFileManager platform =
      javac.getStandardFileManager(null, Locale.ROOT, UTF_8);
  private final HarnessChannel wire = new HarnessChannel();

  private CompileServer() {}

  public static void main(String[] args) throws IOException {
    CompileServer server = new CompileServer();
    while (server.wire.nextRequest()) {
      server.serve();
      server.wire.out.flush();
    }
    Runtime.getRuntime().halt(0);
  }

  private void serve() throws IOException {
    List<String> options = List.of(wire.readTexts());
    List<Path> classPath = new ArrayList<>();
    for (String library : wire.readTexts()) {
      classPath.add(Path.of(library));
    }
    platform.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
    compile(options, wire.readFiles(), false);
  }

  private void compile(List<String> options, Map<String, byte[]> files, boolean asMain)
      throws IOException {
    List<JavaFileObject> sources = new ArrayList<>();
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      sources.add(new Source(file.getKey(), asMain ? "Main.java" : file.getKey(), file.getValue()));
    }
    Classes classes = new Classes(platform);
    DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
    StringWriter other = new StringWriter();
    String crash = "";
    try {
      if (javac.getTask(other, classes, found, options, null, sources).call()) {
        sendClasses(classes);
        return;
      }
    } catch (IllegalStateException e) {
      crash = String.valueOf(e.getCause());
    }
    List<Diagnostic<? extends JavaFileObject>> errors = new ArrayList<>();
    for (Diagnostic<? extends JavaFileObject> diagnostic : found.getDiagnostics()) {
      // A compact source file takes its class's name from its own, which may be no identifier.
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

  private void sendClasses(Classes classes) throws IOException {
    wire.out.writeBoolean(true);
    wire.out.writeInt(classes.written.size());
    for (Map.Entry<String, ByteArrayOutputStream> file : classes.written.entrySet()) {
      wire.writeText(file.getKey());
      wire.writeBytes(file.getValue().toByteArray());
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
    boolean placed = !errors.isEmpty() && errors.get(0).getSource() != null;
    wire.out.writeBoolean(false);
    wire.writeText(placed ? errors.get(0).getSource().getName() : "");
    wire.out.writeInt(placed ? (int) errors.get(0).getLineNumber() : 0);
    wire.writeText(
        errors.isEmpty() ? "error: the code is nested too deeply to compile" : message.toString());
  }

  private static String clip(String text) {
    return text.length() <= MAX_MESSAGE ? text : text.substring(0, MAX_MESSAGE) + "...";
  }

  private static URI uri(String name) {
    try {
      return new URI("memory", null, "/" + name, null);
    } catch (URISyntaxException e) {
      throw new IllegalArgumentException(e);
    }
  }

  private static final class Source extends SimpleJavaFileObject {
    private final String name;
    private final String text;

    Source(String name, String compiledAs, byte[] utf8) {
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

    /** Any file may hold any public class: people rename their files. */
    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
      return kind == Kind.SOURCE && (!simpleName.endsWith("-info") || name.contains(simpleName));
    }
  }

  private static final class Classes extends ForwardingJavaFileManager<StandardJavaFileManager> {
    final Map<String, ByteArrayOutputStream> written = new TreeMap<>();

    Classes(StandardJavaFileManager platform) {
      super(platform);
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

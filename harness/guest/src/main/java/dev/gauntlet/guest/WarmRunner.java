package dev.gauntlet.guest;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Map;

/**
 * Runs one program on input after input, each as nearly as it can like a JVM of its own. It is no
 * boundary and is trusted with nothing: it never sees an answer, and only a clean run is believed.
 *
 * <p>The harness first sends whether loaded classes may be kept, the class whose static state must
 * then be reset if there is one, whether each run needs a thread of its own, the most output and
 * writes of a run, and the classes. A request is a main class, arguments and input. The reply is a
 * {@link CurrentRun} state, what was thrown if anything, and the output.
 */
public final class WarmRunner {
  private static final int REPLY_MARK = 0x5741524d;

  private WarmRunner() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    HarnessChannel wire = new HarnessChannel();
    boolean keepClasses = wire.in.readBoolean();
    String resetClass = wire.readText();
    boolean ownThread = wire.in.readBoolean();
    CurrentRun.Bounds bounds = new CurrentRun.Bounds(wire.in.readInt(), wire.in.readInt());
    Map<String, byte[]> classes = wire.readFiles();
    ThreadTracker threads = new ThreadTracker();
    ClassLoader kept = null;
    while (wire.nextRequest()) {
      String mainClass = wire.readText();
      boolean reset = mainClass.equals(resetClass);
      boolean keep = keepClasses && (reset || resetClass.isEmpty());
      ClassLoader loader = keep && kept != null ? kept : new ProgramLoader(classes);
      Start start = new Start(loader, mainClass, reset && loader == kept, wire, bounds);
      if (ownThread) {
        Thread main = new Thread(start, "main");
        main.start();
        main.join();
      } else {
        start.run();
      }
      if (!threads.awaitNewOnes(start.current)) {
        start.current.spoil();
      }
      start.current.end();
      // A class whose initialiser was cut short cannot be used again.
      if (keep && (resetClass.isEmpty() || start.initialised)) {
        kept = loader;
      }
      wire.out.writeInt(REPLY_MARK);
      wire.out.writeByte(start.current.state());
      wire.writeText(start.current.failure());
      wire.writeBytes(start.current.output());
      wire.out.flush();
      if (start.current.state() == CurrentRun.SPOILT) {
        Runtime.getRuntime().halt(1);
      }
    }
  }

  private static final class Start implements Runnable {
    final CurrentRun current;
    private final ClassLoader loader;
    private final String mainClass;
    private final boolean reset;
    private final String[] arguments;
    boolean initialised;

    Start(
        ClassLoader loader,
        String mainClass,
        boolean reset,
        HarnessChannel wire,
        CurrentRun.Bounds bounds)
        throws IOException {
      this.loader = loader;
      this.mainClass = mainClass;
      this.reset = reset;
      this.arguments = wire.readTexts();
      this.current = CurrentRun.begin(wire.readBytes(), bounds);
    }

    @Override
    public void run() {
      try {
        Thread.currentThread().setContextClassLoader(loader);
        Class<?> type = Class.forName(mainClass, true, loader);
        initialised = true;
        if (reset) {
          Method method = type.getDeclaredMethod("gauntlet-reset");
          method.setAccessible(true);
          method.invoke(null);
        }
        invokeMain(type);
      } catch (InvocationTargetException e) {
        current.uncaughtException(Thread.currentThread(), e.getTargetException());
      } catch (ReflectiveOperationException e) {
        current.spoil();
      } catch (Error e) {
        current.uncaughtException(Thread.currentThread(), e);
      }
    }

    private void invokeMain(Class<?> type) throws ReflectiveOperationException {
      Method main;
      Object[] passed = {arguments};
      try {
        main = type.getDeclaredMethod("main", String[].class);
      } catch (NoSuchMethodException e) {
        main = type.getDeclaredMethod("main");
        passed = new Object[0];
      }
      main.setAccessible(true);
      Object instance = null;
      if (!Modifier.isStatic(main.getModifiers())) {
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        instance = constructor.newInstance();
      }
      main.invoke(instance, passed);
    }
  }

  /** Asks for the program's own classes first, which spares a failed search of the class path. */
  private static final class ProgramLoader extends ClassLoader {
    private final Map<String, byte[]> classes;

    ProgramLoader(Map<String, byte[]> classes) {
      super(WarmRunner.class.getClassLoader());
      this.classes = classes;
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve)
        throws ClassNotFoundException {
      byte[] bytes = classes.get(name);
      if (bytes == null) {
        return Class.forName(name, false, name.startsWith("java.lang.") ? null : getParent());
      }
      Class<?> loaded = findLoadedClass(name);
      return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
    }
  }
}

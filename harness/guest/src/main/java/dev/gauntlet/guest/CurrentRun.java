package dev.gauntlet.guest;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One warm run: its standard streams, and how it ended. Nothing counts once it has ended. */
final class CurrentRun implements Thread.UncaughtExceptionHandler {
  static final int CLEAN = 0;

  /** It threw or exited with another status than 0, and the runner can go on. */
  static final int FAILED = 1;

  /** It did something that a warm run cannot mimic or undo. */
  static final int SPOILT = 2;

  private static volatile @Nullable CurrentRun current;

  final InputStream stdin;
  final OutputStream stdout = new Stdout();
  private final Buffer buffer = new Buffer(stdout);
  private final ByteArrayOutputStream output = new ByteArrayOutputStream();
  private final Bounds bounds;
  private @Nullable BufferedReader lines;
  private int writes;
  private int state = CLEAN;
  private String failure = "";
  private boolean ended;

  record Bounds(int outputBytes, int writes) {}

  private CurrentRun(byte[] input, Bounds bounds) {
    this.stdin = new Stdin(input);
    this.bounds = bounds;
  }

  static CurrentRun begin(byte[] input, Bounds bounds) {
    CurrentRun run = new CurrentRun(input, bounds);
    current = run;
    System.setIn(new BufferedInputStream(run.stdin));
    System.setOut(new PrintStream(run.buffer, true, UTF_8));
    System.setErr(new PrintStream(run.new Stderr(), true, UTF_8));
    Thread.setDefaultUncaughtExceptionHandler(run);
    return run;
  }

  static CurrentRun current() {
    return Objects.requireNonNull(current);
  }

  @Override
  public void uncaughtException(Thread thread, Throwable thrown) {
    Throwable cause = thrown instanceof ExceptionInInitializerError ? thrown.getCause() : null;
    fail((cause == null ? thrown : cause).getClass().getName());
  }

  synchronized void fail(String how) {
    if (!ended && state == CLEAN) {
      state = FAILED;
      failure = how;
    }
  }

  synchronized void spoil() {
    state = SPOILT;
  }

  /**
   * How much a JVM leaves in the buffer of System.out depends on its version, so ask a real one.
   */
  synchronized void end() {
    if (!ended && !buffer.isEmpty()) {
      spoil();
    }
    ended = true;
  }

  synchronized boolean hasEnded() {
    return ended;
  }

  synchronized int state() {
    return state;
  }

  synchronized String failure() {
    return failure;
  }

  synchronized byte[] output() {
    return state == SPOILT ? new byte[0] : output.toByteArray();
  }

  private synchronized void append(byte[] bytes, int offset, int length) {
    if (length > bounds.outputBytes() - output.size() || ++writes > bounds.writes()) {
      spoil();
    }
    if (ended || state == SPOILT) {
      throw new Unwind();
    }
    output.write(bytes, offset, length);
  }

  /** The JDK's own reader for {@code IO.readln} would keep the first run's input for ever. */
  synchronized BufferedReader lines() {
    if (lines == null) {
      lines = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    }
    return lines;
  }

  /** Gets a program out of the way once its run is over. */
  static final class Unwind extends Error {
    Unwind() {
      super(null, null, false, false);
    }
  }

  private static final class Buffer extends BufferedOutputStream {
    Buffer(OutputStream out) {
      super(out, 128);
    }

    boolean isEmpty() {
      return count == 0;
    }
  }

  private final class Stdout extends OutputStream {
    private volatile boolean closed;

    @Override
    public void write(int b) throws IOException {
      write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      if (closed) {
        throw new IOException("Stream Closed");
      }
      append(bytes, offset, length);
    }

    @Override
    public void close() {
      closed = true;
    }
  }

  /** Keeps nothing, but counts as writing. */
  private final class Stderr extends OutputStream {
    @Override
    public void write(int b) {
      append(new byte[0], 0, 0);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
      append(bytes, 0, 0);
    }
  }

  private static final class Stdin extends InputStream {
    private final ByteArrayInputStream bytes;
    private volatile boolean closed;

    Stdin(byte[] input) {
      bytes = new ByteArrayInputStream(input);
    }

    private InputStream open() throws IOException {
      if (closed) {
        throw new IOException("Stream Closed");
      }
      return bytes;
    }

    @Override
    public int read() throws IOException {
      return open().read();
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
      return length == 0 ? 0 : open().read(into, offset, length);
    }

    @Override
    public int available() throws IOException {
      return open().available();
    }

    @Override
    public void close() {
      closed = true;
    }
  }
}

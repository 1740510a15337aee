package dev.umpire.process;

import java.io.Closeable;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A process from {@code posix_spawn}, in a session of its own. The JDK's way to that runs two more
 * programs first: its own helper, and {@code setsid}.
 */
final class LinuxProcess extends NativeProcess {
  private static final int CLOSE_ON_EXEC = 0x80000;
  private static final int SET_SIGNAL_DEFAULTS = 0x04;
  private static final int SET_SIGNAL_MASK = 0x08;
  private static final int SET_SESSION = 0x80;
  private static final int SIGPIPE = 13;
  private static final int SIGNALLED = 128;

  /** More than any of the C library's structures needs. */
  private static final int STRUCT_BYTES = 512;

  private final ProcessHandle handle;
  private volatile @Nullable Integer code;

  private LinuxProcess(
      ProcessHandle handle, OutputStream input, InputStream output, InputStream errors) {
    super(input, output, errors);
    this.handle = handle;
  }

  /**
   * Empty if nothing was started. The JDK's way then starts it or says why not: it also runs a
   * script that has no first line, and hands on a variable that is not UTF-8.
   */
  static Optional<Process> start(Path program, ProcessBuilder builder) {
    List<String> variables = new ArrayList<>();
    builder.environment().forEach((name, value) -> variables.add(name + "=" + value));
    if (!builder.redirectInput().equals(Redirect.PIPE)
        || !isPlain(variables)
        || !isPlain(builder.command())
        || !Libc.hasAll()) {
      return Optional.empty();
    }
    try (var call = new Spawning()) {
      return Optional.of(call.start(program, builder, variables));
    } catch (IOException notStarted) {
      return Optional.empty();
    }
  }

  /** The process stays a zombie until this is called. */
  @Override
  public synchronized int waitFor() {
    while (code == null) {
      try (Arena arena = Arena.ofConfined()) {
        MemorySegment answer = arena.allocate(ValueLayout.JAVA_INT);
        if (Libc.WAITPID.call(handle.pid(), answer.address()) > 0) {
          int status = answer.get(ValueLayout.JAVA_INT, 0);
          int signal = status & 0x7f;
          code = signal == 0 ? (status >> 8) & 0xff : SIGNALLED + signal;
        } else if (!handle.isAlive()) {
          code = -1;
        }
      }
    }
    return exitValue();
  }

  @Override
  public int exitValue() {
    Integer known = code;
    if (known == null) {
      throw new IllegalThreadStateException("It has not ended");
    }
    return known;
  }

  @Override
  public boolean isAlive() {
    return code == null;
  }

  @Override
  public void destroy() {
    handle.destroy();
  }

  @Override
  public ProcessHandle toHandle() {
    return handle;
  }

  private static boolean isPlain(List<String> texts) {
    return texts.stream().allMatch(text -> text.indexOf('\0') < 0 && text.indexOf('\uFFFD') < 0);
  }

  /** What one call needs. Closing it frees all that the process has not taken over. */
  private static final class Spawning implements Closeable {
    private final Arena arena = Arena.ofConfined();
    private final long actions = struct();
    private final List<Integer> descriptors = new ArrayList<>();
    private final List<Closeable> streams = new ArrayList<>();

    Process start(Path program, ProcessBuilder builder, List<String> variables) throws IOException {
      Libc.POSIX_SPAWN_FILE_ACTIONS_INIT.require(actions);
      OutputStream input = kept(new FileOutputStream(pipe(0)));
      InputStream output = kept(new FileInputStream(pipe(1)));
      InputStream errors = InputStream.nullInputStream();
      if (builder.redirectErrorStream()) {
        Libc.POSIX_SPAWN_FILE_ACTIONS_ADDDUP2.require(actions, 1, 2);
      } else {
        errors = kept(new FileInputStream(pipe(2)));
      }
      Libc.POSIX_SPAWN_FILE_ACTIONS_ADDCLOSEFROM_NP.require(actions, 3);
      Libc.POSIX_SPAWN_FILE_ACTIONS_ADDCHDIR_NP.require(
          actions, text(builder.directory().getPath()));
      MemorySegment pid = arena.allocate(ValueLayout.JAVA_INT);
      Libc.POSIX_SPAWN.require(
          pid.address(),
          text(program.toAbsolutePath().toString()),
          actions,
          attributes(),
          texts(builder.command()),
          texts(variables));
      streams.clear();
      return new LinuxProcess(
          ProcessHandle.of(pid.get(ValueLayout.JAVA_INT, 0)).orElseThrow(), input, output, errors);
    }

    @Override
    public void close() throws IOException {
      Libc.POSIX_SPAWN_FILE_ACTIONS_DESTROY.call(actions);
      descriptors.forEach(descriptor -> Libc.CLOSE.call(descriptor));
      arena.close();
      for (Closeable stream : streams) {
        stream.close();
      }
    }

    /** No signal is blocked, and SIGPIPE ends it, as for the JDK's children. */
    private long attributes() throws IOException {
      long attributes = struct();
      long defaults = struct();
      Libc.POSIX_SPAWNATTR_INIT.require(attributes);
      Libc.SIGADDSET.require(defaults, SIGPIPE);
      Libc.POSIX_SPAWNATTR_SETSIGDEFAULT.require(attributes, defaults);
      Libc.POSIX_SPAWNATTR_SETFLAGS.require(
          attributes, SET_SESSION | SET_SIGNAL_MASK | SET_SIGNAL_DEFAULTS);
      return attributes;
    }

    /** Makes a pipe for one of the child's streams, and gives the path that opens the other end. */
    private String pipe(int stream) throws IOException {
      MemorySegment made = arena.allocate(ValueLayout.JAVA_INT, 2);
      Libc.PIPE2.require(made.address(), CLOSE_ON_EXEC);
      int[] ends = made.toArray(ValueLayout.JAVA_INT);
      descriptors.addAll(List.of(ends[0], ends[1]));
      int childs = stream == 0 ? 0 : 1;
      Libc.POSIX_SPAWN_FILE_ACTIONS_ADDDUP2.require(actions, ends[childs], stream);
      return "/proc/self/fd/" + ends[1 - childs];
    }

    private <T extends Closeable> T kept(T stream) {
      streams.add(stream);
      return stream;
    }

    private long struct() {
      return arena.allocate(STRUCT_BYTES, Long.BYTES).address();
    }

    private long text(String text) {
      return arena.allocateFrom(text).address();
    }

    /** One block, since each allocation costs more than the bytes that it holds. */
    private long texts(List<String> texts) {
      byte[] bytes =
          (String.join("\0", texts) + "\0").getBytes(java.nio.charset.StandardCharsets.UTF_8);
      long start = arena.allocateFrom(ValueLayout.JAVA_BYTE, bytes).address();
      long[] addresses = new long[texts.size() + 1];
      for (int index = 0, at = 0; index < texts.size(); index++, at++) {
        addresses[index] = start + at;
        while (bytes[at] != 0) {
          at++;
        }
      }
      return arena.allocateFrom(ValueLayout.JAVA_LONG, addresses).address();
    }
  }
}

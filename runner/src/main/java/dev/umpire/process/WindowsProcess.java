package dev.umpire.process;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.concurrent.CompletableFuture;

/** A process from {@code CreateProcessW}, since the JDK's can be given no job and no desktop. */
final class WindowsProcess extends NativeProcess {
  // STARTUPINFOEXW
  private static final int STARTUP_SIZE = 112;
  private static final int DESKTOP = 16;
  private static final int FLAGS = 60;
  private static final int STDIN = 80;
  private static final int STDOUT = 88;
  private static final int STDERR = 96;
  private static final int ATTRIBUTES = 104;
  private static final int USE_STD_HANDLES = 0x100;

  // PROCESS_INFORMATION
  private static final int CREATED_SIZE = 24;
  private static final int PROCESS = 0;
  private static final int THREAD = 8;
  private static final int PID = 16;

  private static final long HANDLE_LIST = 0x20002;
  private static final long JOB_LIST = 0x2000D;
  private static final long UNICODE_ENVIRONMENT = 0x400;
  private static final long EXTENDED_STARTUP = 0x80000;
  private static final long NO_WINDOW = 0x08000000;
  private static final long INFINITE = 0xFFFFFFFFL;

  private final long handle;
  private final long pid;
  private final CompletableFuture<Integer> code = new CompletableFuture<>();

  private WindowsProcess(
      MemorySegment created, OutputStream input, InputStream output, InputStream errors) {
    super(input, output, errors);
    handle = created.get(ValueLayout.JAVA_LONG, PROCESS);
    pid = Integer.toUnsignedLong(created.get(ValueLayout.JAVA_INT, PID));
    Win32.close(created.get(ValueLayout.JAVA_LONG, THREAD));
    Thread.ofPlatform().daemon().start(this::reap);
  }

  /** With pipes, or with Umpire's own console if the builder inherits it. */
  static Process start(ProcessBuilder builder, long job, String desktop) throws IOException {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment startup = Win32.struct(arena, STARTUP_SIZE);
      startup.set(ValueLayout.JAVA_INT, 0, STARTUP_SIZE);
      startup.set(
          ValueLayout.JAVA_LONG, DESKTOP, desktop.isEmpty() ? 0 : Win32.text(arena, desktop));
      long attributes = attributeList(arena);
      startup.set(ValueLayout.JAVA_LONG, ATTRIBUTES, attributes);
      try {
        add(arena, attributes, JOB_LIST, job);
        return builder.redirectInput().equals(Redirect.INHERIT)
            ? new WindowsProcess(
                create(arena, builder, startup, 0),
                OutputStream.nullOutputStream(),
                InputStream.nullInputStream(),
                InputStream.nullInputStream())
            : startPiped(arena, builder, startup);
      } finally {
        Win32.attempt("DeleteProcThreadAttributeList", attributes);
      }
    }
  }

  @Override
  public int waitFor() {
    return code.join();
  }

  @Override
  public int exitValue() {
    if (!code.isDone()) {
      throw new IllegalThreadStateException("It has not ended");
    }
    return code.join();
  }

  @Override
  public synchronized void destroy() {
    if (!code.isDone()) {
      Win32.attempt("TerminateProcess", handle, 1);
    }
  }

  @Override
  public long pid() {
    return pid;
  }

  private void reap() {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment answer = arena.allocateFrom(ValueLayout.JAVA_INT, -1);
      Win32.attempt("WaitForSingleObject", handle, INFINITE);
      Win32.attempt("GetExitCodeProcess", handle, answer.address());
      synchronized (this) {
        Win32.close(handle);
        code.complete(answer.get(ValueLayout.JAVA_INT, 0));
      }
    }
  }

  /** Its console is hidden and its own, so that Ctrl-C reaches Umpire alone. */
  private static Process startPiped(Arena arena, ProcessBuilder builder, MemorySegment startup)
      throws IOException {
    try (WindowsPipe in = WindowsPipe.toChild();
        WindowsPipe out = WindowsPipe.fromChild();
        WindowsPipe err = WindowsPipe.fromChild()) {
      boolean shared = builder.redirectErrorStream();
      startup.set(ValueLayout.JAVA_INT, FLAGS, USE_STD_HANDLES);
      startup.set(ValueLayout.JAVA_LONG, STDIN, in.childsEnd());
      startup.set(ValueLayout.JAVA_LONG, STDOUT, out.childsEnd());
      startup.set(ValueLayout.JAVA_LONG, STDERR, (shared ? out : err).childsEnd());
      add(
          arena,
          startup.get(ValueLayout.JAVA_LONG, ATTRIBUTES),
          HANDLE_LIST,
          in.childsEnd(),
          out.childsEnd(),
          err.childsEnd());
      MemorySegment created = create(arena, builder, startup, NO_WINDOW);
      return new WindowsProcess(
          created,
          in.writer(),
          out.reader(),
          shared ? InputStream.nullInputStream() : err.reader());
    }
  }

  private static MemorySegment create(
      Arena arena, ProcessBuilder builder, MemorySegment startup, long flags) throws IOException {
    MemorySegment created = Win32.struct(arena, CREATED_SIZE);
    Win32.require(
        "CreateProcessW",
        0,
        Win32.text(arena, WindowsText.commandLine(builder.command())),
        0,
        0,
        1,
        flags | UNICODE_ENVIRONMENT | EXTENDED_STARTUP,
        Win32.text(arena, WindowsText.environmentBlock(builder.environment())),
        Win32.text(arena, builder.directory().getAbsolutePath()),
        startup.address(),
        created.address());
    return created;
  }

  /** The first call only asks for the size. */
  private static long attributeList(Arena arena) throws IOException {
    MemorySegment size = arena.allocate(ValueLayout.JAVA_LONG);
    Win32.attempt("InitializeProcThreadAttributeList", 0, 2, 0, size.address());
    long list = Win32.struct(arena, size.get(ValueLayout.JAVA_LONG, 0)).address();
    Win32.require("InitializeProcThreadAttributeList", list, 2, 0, size.address());
    return list;
  }

  private static void add(Arena arena, long attributes, long kind, long... handles)
      throws IOException {
    MemorySegment value = arena.allocateFrom(ValueLayout.JAVA_LONG, handles);
    Win32.require(
        "UpdateProcThreadAttribute", attributes, 0, kind, value.address(), value.byteSize(), 0, 0);
  }
}

package dev.umpire.process;

import java.io.IOException;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.util.Arrays;
import java.util.Collections;
import java.util.Locale;
import java.util.stream.Stream;

/** The functions of Linux's C library that start a process, each named as it is there. */
enum Libc {
  PIPE2,
  CLOSE,
  WAITPID,
  SIGADDSET,
  POSIX_SPAWN,
  POSIX_SPAWNATTR_INIT,
  POSIX_SPAWNATTR_SETFLAGS,
  POSIX_SPAWNATTR_SETSIGDEFAULT,
  POSIX_SPAWN_FILE_ACTIONS_INIT,
  POSIX_SPAWN_FILE_ACTIONS_ADDDUP2,
  POSIX_SPAWN_FILE_ACTIONS_ADDCHDIR_NP,
  POSIX_SPAWN_FILE_ACTIONS_ADDCLOSEFROM_NP,
  POSIX_SPAWN_FILE_ACTIONS_DESTROY;

  private static final int ARGUMENTS = 6;

  /**
   * Linking is slow, so all share one shape. Arguments go in registers, where extra ones are idle.
   */
  private static final MethodHandle CALL =
      Linker.nativeLinker()
          .downcallHandle(
              FunctionDescriptor.of(
                  ValueLayout.JAVA_INT,
                  Collections.nCopies(ARGUMENTS, ValueLayout.JAVA_LONG)
                      .toArray(MemoryLayout[]::new)));

  private final long address =
      Linker.nativeLinker()
          .defaultLookup()
          .find(name().toLowerCase(Locale.ROOT))
          .map(MemorySegment::address)
          .orElse(0L);

  /** It takes glibc 2.34 or later. */
  static boolean hasAll() {
    return Stream.of(values()).allMatch(function -> function.address != 0);
  }

  int call(long... arguments) {
    long[] all = Arrays.copyOf(arguments, ARGUMENTS);
    try {
      return (int)
          CALL.invokeExact(
              MemorySegment.ofAddress(address), all[0], all[1], all[2], all[3], all[4], all[5]);
    } catch (Throwable e) {
      throw new LinkageError(this + " could not be called", e);
    }
  }

  /** Calls a function that answers 0 when it succeeds. */
  void require(long... arguments) throws IOException {
    int answer = call(arguments);
    if (answer != 0) {
      throw new IOException(this + " answered " + answer);
    }
  }
}

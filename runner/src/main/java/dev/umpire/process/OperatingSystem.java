package dev.umpire.process;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/** All that differs between systems in starting, ending and measuring processes. */
public interface OperatingSystem {

  static OperatingSystem current() {
    String name = System.getProperty("os.name", "");
    return name.startsWith("Windows")
        ? new Windows()
        : name.startsWith("Mac") ? new MacOs() : new Linux();
  }

  /** What starts processes so that none outlives Umpire. It deletes the folder at its end. */
  Warden warden(Path temporary) throws IOException;

  /** The bytes of memory that new processes could have. */
  long freeMemory();

  /** When the process started, in milliseconds since the epoch. */
  default OptionalLong startTime(ProcessHandle process) {
    return process.info().startInstant().stream().mapToLong(Instant::toEpochMilli).findFirst();
  }

  /** The live process with this id. */
  default Optional<ProcessHandle> process(long pid) {
    return ProcessHandle.of(pid);
  }

  /** Whether a window can be opened without a virtual display. */
  default boolean hasDisplay() {
    return true;
  }

  /** Where programs keep what they can make again. */
  default Path cacheFolder(Map<String, String> environment) {
    return Path.of(environment.getOrDefault("HOME", System.getProperty("user.home")), ".cache");
  }

  /** Starts processes, and ends those that are left when it is closed or Umpire dies. */
  interface Warden extends AutoCloseable {
    /** Starts a process in a group of its own. */
    Group start(ProcessBuilder builder, Placement placement) throws IOException;

    @Override
    void close();
  }

  /** A process and all that it starts. */
  interface Group {
    Process leader();

    /** Asks every member to end. */
    void terminate();

    void kill();

    /** Kills what is left once the leader has ended, and forgets the group. */
    void release();

    /** Kills the descendants that left the group. */
    void killStrays();

    /** The most memory that it has held, in bytes; 0 when that cannot be told. */
    long peakMemory();

    /** The time that it has spent on a processor and, where that is known, waiting for one. */
    Duration processorDemand();

    Exit exit(int code);
  }
}

package dev.umpire.process;

import java.io.IOException;
import java.io.Writer;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;

/**
 * A shell that signals process groups for Umpire, and ends them all when its stdin closes, as it
 * does however Umpire dies.
 *
 * <p>Every child also carries a mark in its environment. That finds a child that was started too
 * late to be named to the shell, and a descendant that left its group, as those of Godot's {@code
 * OS.create_process} do.
 */
final class Watchdog implements OperatingSystem.Warden {
  private static final int SIGNALLED = 128;
  private static final String SCRIPT =
      """
      trap '' INT TERM HUP PIPE
      mark=$1 temporary=$2 groups=' '
      sweep() {
        for _ in 1 2 3 4 5 6 7 8 9 10; do
          found=$(marked "$mark=$1")
          [ -n "$found" ] || break
          kill -s KILL $found
          sleep 0.02
        done
      }
      while read -r verb id; do
        case $verb in
          watch) groups="$groups$id " ;;
          release) kill -s KILL -- "-$id"; groups="${groups%% $id *} ${groups#* $id }" ;;
          strays) sweep "$id" ;;
          done) orderly=1 ;;
          *) kill -s "$verb" -- "-$id" || kill -s "$verb" "$id" ;;
        esac
      done
      for id in $groups; do kill -s KILL -- "-$id" "$id"; done
      [ -n "$orderly" ] || sleep 0.1
      sweep '[0-9]+'
      rm -rf "$temporary" || { chmod -R u+rwx "$temporary"; rm -rf "$temporary"; }
      """;

  /** What differs between the systems that have a POSIX shell. */
  interface Dialect {
    /** The words before a command that make it lead a new process group. */
    List<String> inOwnGroup(int cores, Map<String, String> environment);

    /**
     * Starts a group's leader without those words, if that is quicker for the run's nth process.
     */
    default Optional<Process> startDirectly(Path program, ProcessBuilder builder, long nth) {
      return Optional.empty();
    }

    /** Shell code that prints the processes with a variable that matches the pattern in $1. */
    String listMarked();

    /** The signals' names, from number 1. */
    List<String> signals();

    long peakMemory(long pid);

    Duration processorDemand(ProcessHandle process);
  }

  private final Dialect dialect;
  private final String mark =
      "UMPIRE_CHILD_" + Long.toHexString(ThreadLocalRandom.current().nextLong());
  private final AtomicLong started = new AtomicLong();
  private final Process shell;
  private final Writer orders;

  Watchdog(Dialect dialect, Path temporary) throws IOException {
    this.dialect = dialect;
    List<String> command = new ArrayList<>(dialect.inOwnGroup(0, new HashMap<>()));
    String script = "orderly=\nmarked() { " + dialect.listMarked() + "; }\n" + SCRIPT;
    command.addAll(List.of("/bin/sh", "-c", script, "umpire-watchdog", mark, temporary.toString()));
    shell =
        new ProcessBuilder(command)
            .redirectOutput(Redirect.DISCARD)
            .redirectError(Redirect.DISCARD)
            .start();
    orders = shell.outputWriter();
  }

  @Override
  public OperatingSystem.Group start(ProcessBuilder builder, Placement placement)
      throws IOException {
    // The program that makes the group would turn a failure to start into an exit code.
    Path program = Programs.require(builder);
    long number = started.incrementAndGet();
    builder.environment().put(mark, Long.toString(number));
    Process leader =
        placement.cores() == 0
            ? dialect.startDirectly(program, builder, number).orElse(null)
            : null;
    if (leader == null) {
      List<String> command =
          new ArrayList<>(dialect.inOwnGroup(placement.cores(), builder.environment()));
      command.addAll(builder.command());
      leader = builder.command(command).start();
    }
    order("watch", leader.pid());
    return new Watched(leader, number);
  }

  @Override
  public void close() {
    order("done", 0);
    try {
      orders.close();
      shell.waitFor();
    } catch (IOException alreadyGone) {
      // Nothing is left to wait for.
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  static Exit exit(int code, List<String> signals) {
    int signal = code - SIGNALLED;
    boolean signalled = signal >= 1 && signal <= signals.size();
    return new Exit(code, signalled ? "SIG" + signals.get(signal - 1) : "", "");
  }

  /** Returns false if the shell has gone. */
  private synchronized boolean order(String verb, long id) {
    try {
      orders.write(verb + " " + id + "\n");
      orders.flush();
      return true;
    } catch (IOException gone) {
      return false;
    }
  }

  private final class Watched implements OperatingSystem.Group {
    private final Process leader;
    private final long number;

    Watched(Process leader, long number) {
      this.leader = leader;
      this.number = number;
    }

    @Override
    public Process leader() {
      return leader;
    }

    @Override
    public void terminate() {
      order("TERM", leader.pid());
    }

    @Override
    public void kill() {
      if (!order("KILL", leader.pid())) {
        leader.descendants().forEach(ProcessHandle::destroyForcibly);
        leader.toHandle().destroyForcibly();
      }
    }

    @Override
    public void release() {
      order("release", leader.pid());
    }

    @Override
    public void killStrays() {
      order("strays", number);
    }

    @Override
    public long peakMemory() {
      return leader.isAlive() ? dialect.peakMemory(leader.pid()) : 0;
    }

    @Override
    public Duration processorDemand() {
      return dialect.processorDemand(leader.toHandle());
    }

    @Override
    public Exit exit(int code) {
      return Watchdog.exit(code, dialect.signals());
    }
  }
}

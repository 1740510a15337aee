package dev.umpire.process;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The one place where processes start. None outlives it, or Umpire. */
public final class Supervisor implements AutoCloseable {
  /** A child that can be measured while it runs. */
  public interface Supervised extends Child {
    /** In bytes; 0 when it cannot be told. */
    long peakMemory();

    /** The time that it has spent on a processor, or waiting for one. */
    Duration processorDemand();
  }

  private final OperatingSystem system = OperatingSystem.current();
  private final ExecutorService threads =
      Executors.newCachedThreadPool(Thread.ofPlatform().daemon().name("child-", 1).factory());
  private final Set<RunningChild> running = ConcurrentHashMap.newKeySet();
  private final TemporaryFolder temporary = new TemporaryFolder();
  private final Executor loop;
  private final Consumer<IOException> logLost;
  private OperatingSystem.@Nullable Warden warden;

  /**
   * Starts nothing until it is asked to.
   *
   * @param loop runs the listeners, in order
   * @param logLost hears, on the loop, that a log could not be written
   */
  public Supervisor(Executor loop, Consumer<IOException> logLost) {
    this.loop = loop;
    this.logLost = failure -> loop.execute(() -> logLost.accept(failure));
  }

  /** Gives a child the locale that the launcher replaced for Umpire's own sake. */
  public static void restoreLocale(Map<String, String> environment) {
    String users = environment.remove("UMPIRE_LC_ALL");
    if (users != null) {
      environment.compute("LC_ALL", (_, _) -> users.isEmpty() ? null : users);
    }
  }

  /** A private folder that is deleted at the end, even after {@code kill -9}. */
  public Path temporaryFolder() throws IOException {
    warden();
    return temporary.create();
  }

  /** Starts a process. If it cannot, the listener hears why as its exit. */
  public Supervised start(Launch launch, Placement placement, Child.Listener listener) {
    OperatingSystem.Group group;
    String stdoutCopy = launch.environment().get(Launch.STDOUT_COPY);
    try {
      var builder = new ProcessBuilder(launch.command()).redirectErrorStream(stdoutCopy == null);
      restoreLocale(builder.environment());
      builder.environment().putAll(launch.environment());
      builder.environment().remove(Launch.STDOUT_COPY);
      group = warden().start(builder.directory(launch.folder().toFile()), placement);
    } catch (IOException | IllegalArgumentException e) {
      loop.execute(() -> listener.exited(new Exit(-1, "", String.valueOf(e.getMessage()))));
      return new NeverStarted();
    }
    BiFunction<InputStream, List<Path>, OutputPump> pump =
        (stream, logs) -> new OutputPump(stream, logs, loop, listener, logLost);
    InputStream stdout = group.leader().getInputStream();
    List<OutputPump> outputs =
        stdoutCopy == null
            ? List.of(pump.apply(stdout, List.of(launch.log())))
            : List.of(
                pump.apply(stdout, List.of(launch.log(), Path.of(stdoutCopy))),
                pump.apply(group.leader().getErrorStream(), List.of(launch.log())));
    var child = new RunningChild(group, outputs, threads);
    running.add(child);
    outputs.forEach(threads::execute);
    threads.execute(() -> report(child, listener));
    return child;
  }

  /** Kills what still runs, and waits until it has gone. */
  @Override
  public void close() {
    running.forEach(RunningChild::abandon);
    if (warden != null) {
      warden.close();
    }
  }

  private void report(RunningChild child, Child.Listener listener) {
    try {
      Exit exit = child.await();
      running.remove(child);
      loop.execute(() -> listener.exited(exit));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private OperatingSystem.Warden warden() throws IOException {
    if (warden == null) {
      warden = system.warden(temporary.path());
    }
    return warden;
  }

  private static final class NeverStarted implements Supervised {
    @Override
    public void send(String line) {}

    @Override
    public void closeInput() {}

    @Override
    public void stop() {}

    @Override
    public void kill() {}

    @Override
    public long peakMemory() {
      return 0;
    }

    @Override
    public Duration processorDemand() {
      return Duration.ZERO;
    }
  }
}

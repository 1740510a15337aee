package dev.umpire.process;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;

/** A child that did start. */
final class RunningChild implements Supervisor.Supervised {
  private static final Duration GRACE = Duration.ofSeconds(2);
  private static final long PIPE_PATIENCE_MILLIS = 250;
  private static final long LOOK_AGAIN_MILLIS = 20;
  private static final int PATIENT_LOOKS = 8;

  private final OperatingSystem.Group group;
  private final InputPump input;
  private final List<OutputPump> outputs;
  private final Executor threads;
  private boolean released;
  private volatile boolean stopping;
  private volatile boolean killed;

  RunningChild(OperatingSystem.Group group, List<OutputPump> outputs, Executor threads) {
    this.group = group;
    this.outputs = outputs;
    this.threads = threads;
    input = new InputPump(group.leader().getOutputStream(), threads);
  }

  @Override
  public void send(String line) {
    input.send(line);
  }

  @Override
  public void closeInput() {
    input.close();
  }

  @Override
  public synchronized void stop() {
    if (!released && !stopping) {
      stopping = true;
      group.terminate();
      CompletableFuture.delayedExecutor(GRACE.toMillis(), TimeUnit.MILLISECONDS, threads)
          .execute(this::kill);
    }
  }

  @Override
  public synchronized void kill() {
    killed = true;
    if (!released) {
      group.kill();
    }
  }

  @Override
  public long peakMemory() {
    return group.peakMemory();
  }

  @Override
  public Duration processorDemand() {
    return group.processorDemand();
  }

  /** Blocks until the process has ended and all its output is on its way to the loop. */
  Exit await() throws InterruptedException {
    int code = group.leader().waitFor();
    if (stopping) {
      // The rest of the group has the same grace as its leader.
      long end = System.nanoTime() + GRACE.toNanos();
      for (OutputPump output : outputs) {
        while (!killed && System.nanoTime() < end && !output.awaitEnd(LOOK_AGAIN_MILLIS)) {
          // A kill cuts the grace short.
        }
      }
    }
    synchronized (this) {
      released = true;
      group.release();
    }
    // Only a descendant that left the group can hold the pipe open now.
    int stuck = 0;
    for (OutputPump output : outputs) {
      while (stuck < PATIENT_LOOKS && !output.awaitEnd(PIPE_PATIENCE_MILLIS)) {
        if (output.isReading() && stuck++ == 0) {
          group.killStrays();
        }
      }
    }
    outputs.forEach(OutputPump::end);
    input.close();
    return group.exit(code);
  }

  void abandon() {
    kill();
    outputs.forEach(OutputPump::unblock);
  }
}

package dev.umpire.process;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Copies a child's output to its logs, and hands its lines to the loop no faster than it hears. */
final class OutputPump implements Runnable {
  private static final int CHUNK = 32 * 1024;
  private static final int CHUNKS_IN_FLIGHT = 4;

  private final InputStream output;
  private final List<Path> logFiles;
  private final Executor loop;
  private final Child.Listener listener;
  private final Consumer<IOException> logLost;
  private final Semaphore room = new Semaphore(CHUNKS_IN_FLIGHT);
  private final CountDownLatch ended = new CountDownLatch(1);
  private final Lines lines = new Lines();
  private volatile boolean abandoned;
  private volatile boolean reading;

  OutputPump(
      InputStream output,
      List<Path> logFiles,
      Executor loop,
      Child.Listener listener,
      Consumer<IOException> logLost) {
    this.output = output;
    this.logFiles = logFiles;
    this.loop = loop;
    this.listener = listener;
    this.logLost = logLost;
  }

  @Override
  public void run() {
    List<LogFile> logs = logFiles.stream().map(file -> new LogFile(file, logLost)).toList();
    byte[] chunk = new byte[CHUNK];
    try (output) {
      for (int length = read(chunk); length >= 0 && !abandoned; length = read(chunk)) {
        for (LogFile log : logs) {
          log.write(chunk, length);
        }
        hand(chunk, length);
      }
    } catch (IOException closedUnderUs) {
      // The output has ended.
    } finally {
      logs.forEach(LogFile::close);
      end();
    }
  }

  boolean awaitEnd(long millis) throws InterruptedException {
    return ended.await(millis, TimeUnit.MILLISECONDS);
  }

  /** Whether it waits for the pipe, and not for the loop or the disk. */
  boolean isReading() {
    return reading;
  }

  /** Hands over the last line, and none after it. */
  synchronized void end() {
    if (!abandoned) {
      abandoned = true;
      List<String> last = lines.finish();
      if (!last.isEmpty()) {
        loop.execute(() -> listener.line(last.getFirst()));
      }
    }
    ended.countDown();
  }

  /** Lets the thread go when the loop will hear no more. */
  void unblock() {
    abandoned = true;
    room.release(CHUNKS_IN_FLIGHT);
  }

  private int read(byte[] chunk) throws IOException {
    reading = true;
    int length = output.read(chunk);
    reading = false;
    return length;
  }

  private void hand(byte[] chunk, int length) {
    room.acquireUninterruptibly();
    synchronized (this) {
      if (!abandoned) {
        List<String> complete = lines.feed(chunk, length);
        loop.execute(
            () -> {
              complete.forEach(listener::line);
              room.release();
            });
      }
    }
  }
}

package dev.umpire.driver.command;

import dev.umpire.config.Flag;
import dev.umpire.driver.Lane;
import dev.umpire.driver.Worker;
import dev.umpire.driver.Workspace;
import dev.umpire.model.Finding;
import dev.umpire.model.Job;
import dev.umpire.model.Progress;
import dev.umpire.model.UmpireException;
import dev.umpire.process.Launch;
import dev.umpire.process.Trees;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Runs commands one after another. All work on files is done off the run's thread. */
final class CommandWorker implements Worker {
  private final Lane lane;
  private final Workspace workspace;
  private final CommandDriver driver;
  private final boolean coverage;
  private final ExecutorService files =
      Executors.newSingleThreadExecutor(Thread.ofPlatform().daemon().name("sandbox").factory());
  private final Deque<Job> waiting = new ArrayDeque<>();

  CommandWorker(Lane lane, Workspace workspace, CommandDriver driver) {
    this.lane = lane;
    this.workspace = workspace;
    this.driver = driver;
    coverage = workspace.options().has(Flag.COVERAGE);
    lane.onClose(files::shutdownNow);
  }

  @Override
  public void run(List<Job> batch) {
    waiting.addAll(batch);
    new Attempt(waiting.remove()).begin();
  }

  @Override
  public void close() {
    lane.closed();
  }

  /** A name as a file's: readable, and different for each name. */
  private static String fileName(String name) {
    String plain = name.replaceAll("[^\\w-]", "_");
    return plain.equals(name) && name.length() <= 80
        ? name
        : plain.substring(0, Math.min(80, plain.length()))
            + "-"
            + Integer.toHexString(name.hashCode());
  }

  private interface FileWork {
    void run() throws IOException;
  }

  private final class Attempt {
    private final Job job;
    private final Command command;
    private final Sandbox sandbox;
    private final Path kept;
    private final Path log;
    private final Path stdout;
    private final long began = System.nanoTime();

    Attempt(Job job) {
      this.job = job;
      command = driver.commandOf(job.test());
      String name = fileName(job.test().id());
      Path folder =
          coverage
              ? workspace.state().folder().resolve("coverage").resolve(name)
              : lane.scratch().resolve("work-" + job.number());
      sandbox = new Sandbox(command, folder, lane.scratch().resolve("tmp-" + job.number()));
      kept = lane.folder().resolve(job.number() + "-" + name);
      log = Path.of(kept + ".log");
      stdout = lane.scratch().resolve("stdout-" + job.number());
    }

    void begin() {
      lane.emit(new Progress.JobStarted(job.number()));
      inBackground("Its sandbox could not be set up: ", this::prepare);
    }

    private void prepare() throws IOException {
      var _ = driver.inputs(job.test());
      if (coverage) {
        Trees.delete(sandbox.folder());
      }
      sandbox.fill();
      var reports = new ReportSearch(sandbox);
      List<String> line =
          new ArrayList<>(command.program().commandLine(sandbox.folder(), command.searchPath()));
      line.addAll(workspace.options().passThrough());
      var launch = new Launch(line, sandbox.folder(), sandbox.environment(coverage), log);
      double timeout =
          command.timeout() * workspace.options().amount(Flag.TEST_TIMEOUT_MULTIPLIER).orElse(1.0);
      lane.post(
          () ->
              TimedRun.start(
                  lane,
                  command.reports().contains(Command.STDOUT)
                      ? launch.copyingStdoutTo(stdout)
                      : launch,
                  timeout,
                  ended ->
                      inBackground(
                          "What it left could not be read: ", () -> judge(ended, reports))));
    }

    private void judge(TimedRun.Ended ended, ReportSearch reports) throws IOException {
      finish(
          new Verdict(
              command,
              ended,
              reports.read(stdout),
              !workspace.options().passThrough().isEmpty(),
              sandbox.googleTestUnfinished().toFile().exists()));
    }

    private void finish(Verdict verdict) {
      List<Progress> left = clearUp(verdict.passed());
      lane.post(
          () -> {
            left.forEach(lane::emit);
            verdict.tell(lane);
            lane.emit(new Progress.JobFinished((System.nanoTime() - began) / 1e9, false));
            if (!waiting.isEmpty()) {
              new Attempt(waiting.remove()).begin();
            }
          });
    }

    /** Returns what the reader should know is left. */
    private List<Progress> clearUp(boolean passed) {
      List<Progress> left = new ArrayList<>();
      if (!passed && log.toFile().length() > 0) {
        left.add(new Progress.Attached("Output", log.toString()));
      }
      try {
        if (coverage) {
          sandbox.unlinkBuild();
          left.add(new Progress.Noted("Its sandbox is kept in " + sandbox.folder()));
        } else if (!passed && sandbox.keepIn(kept)) {
          left.add(new Progress.Noted("Its sandbox is kept in " + kept));
        }
      } catch (IOException | UncheckedIOException removedOrUnreadable) {
        // The command may do as it likes with its own folder.
      }
      if (!coverage) {
        Trees.delete(sandbox.folder());
      }
      Trees.delete(sandbox.temporary());
      var _ = stdout.toFile().delete();
      return left;
    }

    /** Whatever goes wrong there must still end the job, or the run would wait for good. */
    private void inBackground(String failed, FileWork work) {
      files.execute(
          () -> {
            try {
              work.run();
            } catch (IOException | RuntimeException | OutOfMemoryError e) {
              boolean ours = e instanceof UmpireException || e.getClass() == IOException.class;
              String cause = ours ? e.getMessage() : e.toString();
              finish(new Verdict(command, Finding.of(Finding.Kind.LOAD, failed + cause)));
            }
          });
    }
  }
}

package dev.umpire.run.pool;

import dev.umpire.config.Flag;
import dev.umpire.driver.Driver;
import dev.umpire.driver.RemoteDriver;
import dev.umpire.driver.Workspace;
import dev.umpire.godot.saves.PlayerSaves;
import dev.umpire.io.TextFiles;
import dev.umpire.model.Capacity;
import dev.umpire.model.Job;
import dev.umpire.model.Part;
import dev.umpire.model.Picked;
import dev.umpire.model.Progress;
import dev.umpire.model.RunResult;
import dev.umpire.model.TestSpec;
import dev.umpire.process.OperatingSystem;
import dev.umpire.process.Supervisor;
import dev.umpire.schedule.Forecast;
import dev.umpire.schedule.Machine;
import dev.umpire.schedule.RemoteSizing;
import dev.umpire.schedule.Sizing;
import dev.umpire.schedule.Splitter;
import dev.umpire.schedule.Times;
import dev.umpire.schedule.TimesFile;
import dev.umpire.schedule.TimesMerge;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Runs jobs on as many lanes as the machine has room for. It owns the run's one event loop. */
public final class Pool implements AutoCloseable {
  /** Hears all that happens, on the thread that calls {@link #drain}. */
  public interface Observer {
    /** It is for jobs like this one. */
    void laneOpened(int lane, Job like);

    void jobStarted(int lane, Job job);

    /** All that a worker says, but for the start of a job. */
    void progress(int lane, Progress progress);

    /**
     * The lane's worker has ended. Returns whether all that it ran passed, for its log.
     *
     * @param byItself false when it was stopped
     */
    boolean laneClosed(int lane, boolean byItself);

    void notice(String text);
  }

  private static final int MEGABYTE = 1 << 20;

  private final Workspace workspace;
  private final Map<String, Driver> drivers;
  private final Observer observer;
  private final Forecast forecast;
  private final Supervisor supervisor;
  private final RunFolder runFolder;
  private final Seats seats;
  private final Meter meter;
  private final LaneLedger ledger;
  private final Dispatcher dispatcher;
  private final Map<String, Integer> shares = new HashMap<>();
  private @Nullable Sizing sizing;
  private boolean logLost;

  public Pool(Workspace workspace, Map<String, Driver> drivers, Observer observer) {
    this(workspace, drivers, observer, System.nanoTime());
  }

  /** Its lanes are timed from the start of a run that began earlier, as its tests are. */
  public Pool(
      Workspace workspace, Map<String, Driver> drivers, Observer observer, long startedNanos) {
    this.workspace = workspace;
    this.drivers = drivers;
    this.observer = observer;
    var loop = new EventLoop(startedNanos);
    forecast = workspace.forecast();
    supervisor = new Supervisor(loop, this::loseLog);
    runFolder = new RunFolder(workspace.state(), supervisor, observer::notice);
    seats = new Seats(workspace.options());
    meter = new Meter(loop);
    ledger = new LaneLedger(forecast, loop);
    int cores = workspace.options().count(Flag.CORES).orElse(0);
    var services =
        new PoolLane.Services(
            loop, supervisor, runFolder, new PlayerSaves(workspace::godotProject), cores);
    dispatcher =
        new Dispatcher(new Backlog(drivers, forecast), ledger, seats, meter, services, observer);
  }

  /** What each test took when it last ran. */
  public Times times() {
    return forecast.times();
  }

  /** Decides how many lanes this work gets. Called before each stage's jobs are submitted. */
  public Capacity size(List<Picked> work) {
    boolean remote =
        work.stream().anyMatch(each -> drivers.get(each.test().driver()) instanceof RemoteDriver);
    sizing = remote ? RemoteSizing.of(work, workspace.options(), forecast.times()) : sizeHere(work);
    dispatcher.resize(sizing.room());
    return sizing.capacity();
  }

  private Sizing sizeHere(List<Picked> work) {
    List<TestSpec> tests = work.stream().map(Picked::test).toList();
    boolean virtualDisplays = VirtualDisplay.isNeeded();
    if (virtualDisplays) {
      tests.stream()
          .filter(test -> test.needs().window())
          .findFirst()
          .ifPresent(VirtualDisplay::requireFor);
    }
    int processors = Runtime.getRuntime().availableProcessors();
    Machine machine =
        tests.stream().anyMatch(test -> test.needs().engine())
            ? new Machine(
                processors,
                OperatingSystem.current().freeMemory() / MEGABYTE,
                seats.count(),
                seats.available(),
                virtualDisplays)
            : new Machine(processors, 0, 1, 0, false);
    return Sizing.of(work, workspace.options(), machine, forecast);
  }

  /** The shares that a test is dealt in: one, unless it is long enough to split. */
  public List<List<Part>> split(Picked picked) {
    Splitter.Split split = Objects.requireNonNull(sizing, "size comes first").split(picked);
    split.notes().forEach(observer::notice);
    shares.put(picked.test().id(), split.shares().size());
    return split.shares();
  }

  /** Queues a round's jobs for whichever workers come free. Suites keep their order. */
  public void submit(List<Job> jobs) {
    dispatcher.submit(jobs);
  }

  /**
   * Queues jobs for a new worker that runs just these, in this order, ahead of other work. If one
   * needs a window, all have it.
   */
  public void submitAlone(List<Job> jobs) {
    dispatcher.submitAlone(jobs);
  }

  /** Has what a lost process left of its job keep that job's place. */
  public void resume(int lane, Job rest) {
    dispatcher.resume(lane, rest);
  }

  /** Has the first engine carry on to a suite that another failed. */
  public void failed(int lane, Job job, boolean serious) {
    dispatcher.failed(lane, job, serious);
  }

  /** Ends what runs and drops the queue. Another round may follow. */
  public void stopRound() {
    dispatcher.stopRound();
  }

  /** Runs the loop until no job is left and every lane has closed, or the run is cancelled. */
  public void drain() {
    try {
      dispatcher.drain();
    } catch (InterruptedException e) {
      cancel();
      drain();
      Thread.currentThread().interrupt();
    }
  }

  /** Drops the queue and ends every process. From any thread; a second call kills at once. */
  public void cancel() {
    dispatcher.cancel();
  }

  /** The folder of the first lane that has closed and made one. */
  public Optional<Path> firstFolder() {
    return ledger.records().stream().flatMap(lane -> lane.folder().stream()).findFirst();
  }

  /** The logs of the lanes that have closed. */
  public List<Path> logs() {
    return ledger.records().stream().flatMap(lane -> lane.logs().keySet().stream()).toList();
  }

  /** Adds the lanes, keeps the times, and keeps or deletes the logs. */
  public RunResult finish(RunResult result, List<TestSpec> discovered) {
    List<LaneRecord> lanes = ledger.records();
    RunResult settled = new Logs(result).settle(lanes, runFolder.lasting());
    if (lanes.isEmpty()) {
      return settled;
    }
    try {
      if (!result.allFindings().isEmpty()) {
        runFolder.markFailed();
      }
      runFolder.pruneOthers();
      TimesFile.update(
          workspace.root(),
          old ->
              TimesMerge.merge(
                  old, result.tests(), discovered, shares, id -> stillExists(id, result)));
      meter.record(workspace.state(), discovered);
      return settled;
    } catch (IOException e) {
      return settled.adding(
          List.of(), List.of("This run's times could not be kept: " + TextFiles.reason(e)));
    }
  }

  /** Ends what still runs, and only then gives the slots back. */
  @Override
  public void close() {
    try (runFolder;
        seats;
        supervisor) {
      dispatcher.abandonLanes();
    }
  }

  /**
   * A run that searched only part of the project cannot tell that a test has gone, but its file
   * can.
   */
  private boolean stillExists(String test, RunResult result) {
    return test.startsWith("res://")
        ? new File(workspace.root().toFile(), test.substring("res://".length())).exists()
        : !result.whole();
  }

  private void loseLog(IOException cause) {
    if (!logLost) {
      logLost = true;
      observer.notice(
          "The logs are incomplete, which changes no verdict: " + TextFiles.reason(cause));
    }
  }
}

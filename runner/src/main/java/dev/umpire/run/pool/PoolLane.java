package dev.umpire.run.pool;

import dev.umpire.driver.Driver;
import dev.umpire.driver.RemoteLane;
import dev.umpire.driver.Worker;
import dev.umpire.godot.saves.PlayerSaves;
import dev.umpire.io.TextFiles;
import dev.umpire.model.Job;
import dev.umpire.model.Layer;
import dev.umpire.model.Progress;
import dev.umpire.model.UmpireException;
import dev.umpire.process.Child;
import dev.umpire.process.Launch;
import dev.umpire.process.Placement;
import dev.umpire.process.Supervisor;
import dev.umpire.process.Trees;
import dev.umpire.schedule.Occupant;
import dev.umpire.schedule.Unit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One worker's place in the pool, from its opening until its last process has gone. */
final class PoolLane implements RemoteLane {
  /** What a lane needs of its pool. */
  interface Host {
    boolean cancelled();

    void progressed(PoolLane lane, Progress progress);

    /** The worker has ended. Its processes may still be going. */
    void workerEnded(PoolLane lane);

    void processesGone(PoolLane lane);

    /** A worker has opened with no batch, as its turn has not come. */
    void wantsWork();

    void notice(String text);
  }

  /** What all lanes of a run share. */
  record Services(
      EventLoop loop, Supervisor supervisor, RunFolder runFolder, PlayerSaves saves, int cores) {}

  private enum Phase {
    PREPARING,
    WORKING,
    CLOSING,
    ENDED,
    GONE
  }

  private final int index;
  private final Unit opener;
  private final Host host;
  private final Services services;
  private final Assignment assignment = new Assignment();
  private final LaneProcesses processes;
  private final Map<String, String> environment = new HashMap<>();
  private final List<Runnable> closeActions = new ArrayList<>();
  private Phase phase = Phase.PREPARING;
  private boolean gaveUp;
  private boolean toldToClose;
  private @Nullable Worker worker;
  private @Nullable Path folder;
  private @Nullable Path scratch;
  private @Nullable Path dataFolder;

  PoolLane(int index, Unit opener, Host host, Services services) {
    this.index = index;
    this.opener = opener;
    this.host = host;
    this.services = services;
    processes = new LaneProcesses(services.supervisor(), this::goIfDone);
  }

  @Override
  public int index() {
    return index;
  }

  @Override
  public Path folder() {
    if (folder == null) {
      folder = services.runFolder().create((runsEngine() ? "engine-" : "lane-") + index);
    }
    return folder;
  }

  @Override
  public Path scratch() {
    if (scratch == null) {
      try {
        scratch =
            Files.createDirectory(services.supervisor().temporaryFolder().resolve("" + index));
      } catch (IOException e) {
        throw new UmpireException(
            "A temporary folder could not be made: " + TextFiles.reason(e),
            "Free some space there, or set TMPDIR to a folder that can be written.",
            e);
      }
    }
    return scratch;
  }

  @Override
  public boolean hasWindow() {
    return kind().window();
  }

  @Override
  public Child start(Launch launch, Child.Listener listener) {
    Map<String, String> variables = new HashMap<>(environment);
    variables.putAll(launch.environment());
    variables.computeIfAbsent(PlayerSaves.VARIABLE, _ -> dataFolder().toString());
    Child child =
        processes.start(
            new Launch(launch.command(), launch.folder(), variables, launch.log()),
            kind().engine() ? new Placement(services.cores(), true) : Placement.ANYWHERE,
            listener,
            this::hears);
    if (!hears()) {
      child.kill();
    }
    return child;
  }

  @Override
  public Timer after(double seconds, Runnable action) {
    return services.loop().after(seconds, whileHeard(action));
  }

  @Override
  public void post(Runnable action) {
    services.loop().execute(whileHeard(action));
  }

  @Override
  public void onClose(Runnable action) {
    closeActions.add(action);
  }

  @Override
  public void emit(Progress progress) {
    if (!hears()) {
      return;
    }
    switch (progress) {
      case Progress.JobStarted started -> assignment.started(started.job());
      case Progress.JobFinished finished -> assignment.finished(finished.cutShort());
      default -> {}
    }
    if (progress instanceof Progress.JobStarted || progress instanceof Progress.JobFinished) {
      processes.serve(assignment.current().map(job -> job.test().id()).orElse(null));
    }
    host.progressed(this, progress);
  }

  @Override
  public void notice(String text) {
    host.notice(text);
  }

  @Override
  public void closed() {
    if (hears()) {
      end();
      processes.running().forEach(Child::kill);
    }
  }

  @Override
  public void keepLog(Path log) {
    processes
        .logs()
        .put(
            log,
            assignment.begun().stream().map(job -> job.test().id()).collect(Collectors.toSet()));
  }

  @Override
  public void giveUp() {
    gaveUp = true;
    closed();
  }

  boolean gaveUp() {
    return gaveUp;
  }

  boolean wasToldToClose() {
    return toldToClose;
  }

  /** Here or on another machine. */
  boolean runsEngine() {
    return opener.first().test().needs().engine();
  }

  Unit.Kind kind() {
    return opener.kind();
  }

  Layer layer() {
    return opener.layer();
  }

  Optional<Path> folderIfMade() {
    return Optional.ofNullable(folder);
  }

  boolean isChain() {
    return opener.chain();
  }

  Assignment assignment() {
    return assignment;
  }

  LaneProcesses processes() {
    return processes;
  }

  Occupant occupant() {
    return new Occupant(kind(), isChain(), !assignment.begun().isEmpty(), assignment.held());
  }

  /** Sets variables for every process that starts from now on. */
  void provide(Map<String, String> variables) {
    environment.putAll(variables);
  }

  /** Opens the worker, and gives it any batch that is assigned. */
  void begin(Driver driver) {
    phase = Phase.WORKING;
    worker = driver.open(this, opener.first());
    if (assignment.batch().isEmpty()) {
      host.wantsWork();
    } else {
      proceed();
    }
  }

  boolean wantsWork() {
    return phase == Phase.WORKING && assignment.batchIsDone();
  }

  /** Gives the worker the batch that is assigned, or closes it if there is none. */
  void proceed() {
    if (worker == null || !hears()) {
      return;
    }
    List<Job> batch = assignment.batch();
    if (batch.isEmpty()) {
      phase = Phase.CLOSING;
      toldToClose = true;
      worker.close();
    } else {
      worker.run(batch);
    }
  }

  /** Ends the lane without asking its worker. */
  void interrupt(boolean atOnce) {
    end();
    processes.running().forEach(atOnce ? Child::kill : Child::stop);
  }

  /** Frees what the worker holds, when the loop will not turn again. */
  void runCloseActions() {
    while (!closeActions.isEmpty()) {
      closeActions.removeLast().run();
    }
  }

  private Path dataFolder() {
    if (dataFolder == null) {
      dataFolder = services.saves().hiddenIn(scratch().resolve(".data"));
    }
    return dataFolder;
  }

  private void end() {
    if (phase.compareTo(Phase.ENDED) < 0) {
      phase = Phase.ENDED;
      runCloseActions();
      host.workerEnded(this);
      services.loop().execute(this::goIfDone);
    }
  }

  private void goIfDone() {
    if (phase == Phase.ENDED && processes.running().isEmpty()) {
      phase = Phase.GONE;
      if (scratch != null) {
        Trees.delete(scratch);
      }
      host.processesGone(this);
    }
  }

  private boolean hears() {
    return phase.compareTo(Phase.ENDED) < 0 && !host.cancelled();
  }

  private Runnable whileHeard(Runnable action) {
    return () -> {
      if (hears()) {
        action.run();
      }
    };
  }
}

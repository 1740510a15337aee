package dev.umpire.driver.suite;

import dev.umpire.config.Flag;
import dev.umpire.driver.Lane;
import dev.umpire.driver.Worker;
import dev.umpire.driver.Workspace;
import dev.umpire.driver.engine.EngineEnd;
import dev.umpire.driver.engine.EngineProcess;
import dev.umpire.godot.project.ResPaths;
import dev.umpire.io.Installation;
import dev.umpire.io.JsonObject;
import dev.umpire.model.EngineMessage;
import dev.umpire.model.Finding;
import dev.umpire.model.Finding.Kind;
import dev.umpire.model.Job;
import dev.umpire.model.Progress;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One engine that runs batches of suites, and what it means when that engine is lost. */
final class SuiteWorker implements Worker, EngineProcess.Listener {
  private static final int MOST_HELD = 1000;

  private final Workspace workspace;
  private final Lane lane;
  private final WorkerOrders orders;
  private final SuiteLimits limits;
  private final boolean showsAll;
  private final Deque<Job> waiting = new ArrayDeque<>();
  private final LoadMessages loadMessages;
  // Held until it is known that this engine, and no other in its place, will run the suites.
  private final List<Progress> whileBooting = new ArrayList<>();
  private EngineProcess engine;
  private int engines;
  private int lockedRate;
  private @Nullable Job running;
  private @Nullable Job last;
  private long runningSince;
  private boolean booting = true;
  private boolean toldOfABoot;
  private boolean replacing;
  private boolean closing;
  private boolean stopped;
  private boolean unprovenSpare;
  private @Nullable Finding lostWhileLoading;

  SuiteWorker(
      Workspace workspace,
      Lane lane,
      WorkerOrders orders,
      SuiteLimits limits,
      @Nullable SpareEngine spare) {
    this.workspace = workspace;
    this.lane = lane;
    this.orders = orders;
    this.limits = limits;
    loadMessages = new LoadMessages(orders.first().order());
    showsAll = workspace.options().has(Flag.PRINT_OUTPUT);
    Optional<EngineProcess> lent = spare == null ? Optional.empty() : spare.lend(orders, this);
    unprovenSpare = lent.isPresent();
    lockedRate = orders.clock().rateFor(orders.first());
    engine = lent.isPresent() ? lent.get() : start();
  }

  @Override
  public void run(List<Job> batch) {
    waiting.addAll(batch);
    limits.applyOutsideSuites(engine);
    engine.send(orders.batch(batch, lostWhileLoading == null));
  }

  @Override
  public void close() {
    closing = true;
    limits.applyOutsideSuites(engine);
    engine.send(
        Map.of(
            "stop",
            last != null && last.order().goesOnAfter(last.test().id()) ? "early" : "at the end"));
  }

  @Override
  public void event(JsonObject event) {
    switch (event.text("event")) {
      case "booted" -> booted(event.integer("rate", lockedRate));
      case "loading" -> loadMessages.begin();
      case "loaded" -> emitAll(loadMessages.end(suite -> orders.scriptsOf(List.of(suite))));
      case "which-suites" -> engine.answer(orders.suitesOfTheRun(lostWhileLoading == null));
      case "which-scripts" ->
          engine.answer(
              Map.of(
                  "paths",
                  orders.scriptsOf(
                      running == null
                          ? loadMessages.suitesThatDoNotCompile()
                          : List.of(running.test().id()))));
      case "limit" -> limits.applyOwn(engine, event.number("seconds", 0));
      case "stopped" -> stopped = true;
      default -> progress(WorkerEvents.read(event, running == null ? null : running.test()));
    }
  }

  @Override
  public void printed(EngineMessage message) {
    if (message.severity() == EngineMessage.Severity.SCRIPT_ERROR
        && message.origin().startsWith(Installation.engineScript("").toString())) {
      emit(
          new Progress.Found(
              Finding.of(
                      Kind.FRAMEWORK,
                      orders.framework().title()
                          + " does not work as Umpire assumes: "
                          + message.text())
                  .at(message.origin(), message.line())));
    } else if (!loadMessages.holds(message)) {
      emit(new Progress.Printed(isAtAReturn(message) ? message.returning() : message));
    }
  }

  private boolean isAtAReturn(EngineMessage message) {
    return message.severity() == EngineMessage.Severity.SCRIPT_ERROR
        && message.file().startsWith(ResPaths.ROOT)
        && workspace.godotProject().orElseThrow().script(message.file()).stream()
            .flatMap(
                script -> script.source().lines().skip(Math.max(0, message.line() - 1)).limit(1))
            .anyMatch(line -> line.strip().startsWith("return "));
  }

  @Override
  public void line(String text) {
    if (showsAll) {
      lane.emit(new Progress.Output(text));
    }
  }

  @Override
  public void said(String text) {
    if (!showsAll) {
      lane.emit(new Progress.Output(text));
    }
  }

  @Override
  public void ended(EngineEnd end) {
    Finding fault =
        end.fault() != null || stopped
            ? end.fault()
            : Finding.of(Kind.EXIT, "The engine quit before the tests had finished")
                .withDetail(end.lastLines());
    boolean loadingFirst = loadMessages.isLoading() && last == null;
    // Loading the suites one by one shows which of them did it. A spare ends itself when stale.
    if (replacing || unprovenSpare || loadingFirst) {
      lostWhileLoading = loadingFirst ? fault : lostWhileLoading;
      replace();
      return;
    }
    releaseBoot();
    if (loadMessages.isLoading()) {
      emitAll(loadMessages.abandon());
    }
    if (fault != null) {
      lane.emit(new Progress.Found(fault));
    }
    if (running != null) {
      lane.emit(new Progress.JobFinished((System.nanoTime() - runningSince) / 1e9, true));
    } else if (fault == null) {
      // An engine that was cut short leaks whatever it was in the middle of.
      end.leaks().forEach(leak -> lane.emit(new Progress.Found(leak)));
      if (lostWhileLoading != null) {
        lane.emit(
            new Progress.Found(
                lostWhileLoading.withMessage(
                    "While it loaded the suites: " + lostWhileLoading.message())));
      }
    }
    lane.closed();
  }

  /** A feature's override, or an autoload, can set a frame rate that the files do not show. */
  private void booted(int ordinaryRate) {
    if (lockedRate > 0 && ordinaryRate != lockedRate && engines <= 1) {
      orders.clock().useRate(ordinaryRate);
      replacing = true;
      engine.kill();
    } else {
      releaseBoot();
      if (waiting.isEmpty() && !closing) {
        limits.lift(engine);
      }
    }
  }

  private void releaseBoot() {
    // The engine that this one replaced has told the same already.
    if (!toldOfABoot) {
      whileBooting.forEach(lane::emit);
    }
    whileBooting.clear();
    toldOfABoot = true;
    booting = false;
  }

  private void replace() {
    replacing = false;
    unprovenSpare = false;
    booting = true;
    whileBooting.clear();
    var _ = loadMessages.abandon();
    lockedRate = orders.clock().rateFor(orders.first());
    engine = start();
    if (!waiting.isEmpty()) {
      engine.send(orders.batch(waiting, lostWhileLoading == null));
    } else if (closing) {
      close();
    }
  }

  private EngineProcess start() {
    var started =
        new EngineProcess(
            workspace,
            lane,
            orders.engine(engines++ == 0 ? "engine" : "engine-again-" + engines),
            this);
    started.send(orders.setup());
    return started;
  }

  private void progress(Progress progress) {
    Job job = running;
    if (progress instanceof Progress.JobStarted) {
      Job next = waiting.remove();
      running = next;
      last = next;
      unprovenSpare = false;
      runningSince = System.nanoTime();
      limits.applyToHooks(engine, next.test());
      lane.emit(progress);
      emitAll(loadMessages.takeAbout(next.test().id()));
      List<EngineMessage> errors = loadMessages.compileErrorsOf(next.test().id());
      if (!errors.isEmpty()) {
        emitAll(errors);
        lane.emit(
            new Progress.Found(
                Finding.of(Kind.LOAD, "The suite does not compile").at(next.test().id(), 0)));
      }
      return;
    }
    if (job != null && progress instanceof Progress.CaseStarted started) {
      limits.applyToCase(engine, job.test(), started);
    } else if (job != null && progress instanceof Progress.CaseFinished) {
      limits.applyToHooks(engine, job.test());
    } else if (progress instanceof Progress.JobFinished(_, boolean cutShort)) {
      running = null;
      if (waiting.isEmpty() && !cutShort) {
        limits.lift(engine);
      } else {
        limits.applyOutsideSuites(engine);
      }
    }
    emit(progress);
  }

  private void emit(Progress progress) {
    if (booting && whileBooting.size() < MOST_HELD) {
      whileBooting.add(progress);
    } else {
      lane.emit(progress);
    }
  }

  private void emitAll(List<EngineMessage> messages) {
    messages.forEach(message -> lane.emit(new Progress.Printed(message)));
  }
}

package dev.umpire.driver.scenario;

import dev.umpire.driver.Lane;
import dev.umpire.driver.scenario.lockstep.Brief;
import dev.umpire.driver.scenario.lockstep.Cast;
import dev.umpire.driver.scenario.lockstep.Command;
import dev.umpire.driver.scenario.lockstep.Lockstep;
import dev.umpire.driver.scenario.lockstep.Place;
import dev.umpire.driver.scenario.lockstep.Transcript;
import dev.umpire.driver.scenario.net.Conditions;
import dev.umpire.driver.scenario.role.Scenario;
import dev.umpire.driver.scenario.role.Troupe;
import dev.umpire.godot.output.KnownMessages;
import dev.umpire.io.JsonObject;
import dev.umpire.model.EngineMessage;
import dev.umpire.model.Finding;
import dev.umpire.model.Progress;
import dev.umpire.model.Status;
import dev.umpire.model.TestSpec;
import java.nio.file.Path;
import java.util.function.Consumer;

/** One run of one scenario: it gives the lockstep its time and its cast, and tells the lane all. */
final class Performance implements Cast {
  private static final double TICK_SECONDS = 0.1;

  private final Lane lane;
  private final Troupe troupe;
  private final Scenario scenario;
  private final Consumer<Boolean> onFinished;
  private final Transcript transcript = new Transcript(this::found);
  private final Lockstep lockstep;
  private final Reports reports;
  private final long began = System.nanoTime();
  private boolean finished;

  /** The consumer is told at the end whether the scenario was cut short, and ends the job. */
  Performance(
      Lane lane,
      Troupe troupe,
      Scenario scenario,
      Brief brief,
      Path folder,
      Consumer<Boolean> onFinished) {
    this.lane = lane;
    this.troupe = troupe;
    this.scenario = scenario;
    this.onFinished = onFinished;
    lockstep = new Lockstep(brief, this, transcript);
    reports = new Reports(scenario.test().id(), folder, transcript);
  }

  /**
   * The message under its role's name. Its segment goes in the trace, which nothing is keyed by.
   */
  static EngineMessage attributed(String role, String when, EngineMessage message) {
    return new EngineMessage(
        message.severity(),
        Scenario.printedBy(role, message.text()),
        message.file(),
        message.line(),
        message.origin(),
        (message.trace() + "\nprinted " + when).strip());
  }

  void begin() {
    troupe.beginScenario();
    tick();
  }

  void heard(String role, JsonObject message) {
    lockstep.heard(role, message, now());
    finishIfOver();
  }

  void gone(String role, Finding why) {
    lockstep.gone(role, why, now());
    finishIfOver();
  }

  void printed(String role, EngineMessage message) {
    if (scenario.platform().cutsShort(scenario, message)) {
      Finding error =
          Finding.of(Finding.Kind.SCENARIO, "script error: " + message.text())
              .at(message.file(), message.line())
              .withDetail(message.trace());
      lockstep.erred(role, error, now());
      finishIfOver();
    } else if (!(lockstep.aborted() && KnownMessages.isFailedScript(message))) {
      Place place = lockstep.place(role);
      transcript.remark(role, place, now(), message.severity() + ": " + message.text());
      lane.emit(new Progress.Printed(attributed(role, "during " + place.title(), message)));
    }
  }

  @Override
  public void start(String role) {
    reports.logs(role, troupe.start(role));
  }

  @Override
  public void kill(String role) {
    troupe.kill(role);
  }

  @Override
  public void send(String role, Command command) {
    troupe.send(role, command);
  }

  @Override
  public boolean isConnected(String role) {
    return troupe.isConnected(role);
  }

  @Override
  public int port(String role) {
    return troupe.port(role);
  }

  @Override
  public String folder(String role) {
    return reports.folder(role).toString();
  }

  @Override
  public void shape(String client, Conditions conditions) {
    troupe.relay(client).shape(conditions);
  }

  @Override
  public void partition(String client, boolean cut) {
    troupe.relay(client).partition(cut);
  }

  private void tick() {
    if (!finished) {
      lane.after(TICK_SECONDS, this::tick);
      lockstep.tick(now());
      finishIfOver();
    }
  }

  private void found(Finding finding) {
    TestSpec test = scenario.test();
    String file = finding.file();
    // A JVM knows its source files by name alone.
    boolean own = file == null || ("/" + test.file()).endsWith("/" + file);
    int line = file == null ? test.line() : finding.line();
    lane.emit(new Progress.Found(own ? finding.at(test.file(), line) : finding));
  }

  private void finishIfOver() {
    if (finished || !lockstep.isOver()) {
      return;
    }
    finished = true;
    double seconds = now();
    String skipped = lockstep.skippedBecause();
    reports.write().forEach(lane::emit);
    Status status =
        !transcript.failures().isEmpty()
            ? Status.FAILED
            : skipped.isEmpty() ? Status.PASSED : Status.SKIPPED;
    transcript.notes().forEach(note -> lane.emit(new Progress.Noted(note)));
    if (status == Status.PASSED) {
      scenario
          .platform()
          .staleSnapshots(scenario, transcript.snapshots())
          .forEach(note -> lane.emit(new Progress.Noted(note)));
    }
    lane.emit(new Progress.CaseFinished(status, seconds, skipped));
    onFinished.accept(lockstep.aborted());
  }

  /** The seconds since it began. */
  double now() {
    return (System.nanoTime() - began) / 1e9;
  }
}

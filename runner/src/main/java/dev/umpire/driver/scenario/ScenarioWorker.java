package dev.umpire.driver.scenario;

import dev.umpire.driver.Lane;
import dev.umpire.driver.Worker;
import dev.umpire.driver.engine.EngineEnd;
import dev.umpire.driver.scenario.lockstep.Brief;
import dev.umpire.driver.scenario.lockstep.Transcript;
import dev.umpire.driver.scenario.role.FileNames;
import dev.umpire.driver.scenario.role.Platform;
import dev.umpire.driver.scenario.role.Scenario;
import dev.umpire.driver.scenario.role.Troupe;
import dev.umpire.io.JsonObject;
import dev.umpire.model.EngineMessage;
import dev.umpire.model.Finding;
import dev.umpire.model.Job;
import dev.umpire.model.Part;
import dev.umpire.model.Progress;
import dev.umpire.model.TestSpec;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs scenarios on the same processes, until one of them is cut short or holds a lock. */
final class ScenarioWorker implements Worker, Troupe.Listener {
  private final Lane lane;
  private final Settings settings;
  private final Function<TestSpec, Scenario> scenarios;
  private final Troupe troupe;
  private final Deque<Job> jobs = new ArrayDeque<>();
  private final FileNames folders = new FileNames();
  private @Nullable Performance performance;
  private boolean closing;

  /** The scenario that is over, and keeps its locks until its processes have gone. */
  private @Nullable Performance holder;

  private boolean cutShort;
  private final List<Progress> afterTheJob = new ArrayList<>();

  ScenarioWorker(
      Lane lane, Settings settings, Platform platform, Function<TestSpec, Scenario> scenarios) {
    this.lane = lane;
    this.settings = settings;
    this.scenarios = scenarios;
    troupe = new Troupe(lane, platform, this);
  }

  @Override
  public void run(List<Job> batch) {
    jobs.addAll(batch);
    next();
  }

  @Override
  public void close() {
    closing = true;
    troupe.quit(settings.limits().await() * settings.limits().scale());
    closeIfEmpty();
  }

  @Override
  public void heard(String role, JsonObject message) {
    if (performance != null) {
      performance.heard(role, message);
    }
  }

  @Override
  public void printed(String role, EngineMessage message) {
    if (performance != null) {
      performance.printed(role, message);
    } else {
      tell(new Progress.Printed(Performance.attributed(role, "outside any scenario", message)));
    }
  }

  @Override
  public void dropped(String role, String reason) {
    if (performance != null) {
      String who = Transcript.describe(role);
      lane.emit(new Progress.Noted("The hub dropped a message of " + who + " that " + reason));
    }
  }

  @Override
  public void ended(String role, EngineEnd end) {
    Finding exit =
        Objects.requireNonNullElse(
            end.fault(),
            Finding.of(Finding.Kind.EXIT, "quit by itself").withDetail(end.lastLines()));
    if (performance != null) {
      performance.gone(role, exit);
      return;
    }
    if (!closing || end.fault() != null) {
      found(role, exit);
    }
    end.leaks().forEach(leak -> found(role, leak));
    closeIfEmpty();
  }

  private void next() {
    Job job = jobs.poll();
    if (job == null) {
      return;
    }
    Scenario scenario = scenarios.apply(job.test());
    lane.emit(new Progress.JobStarted(job.number()));
    lane.emit(new Progress.CaseStarted("", Part.NO_ROW));
    Brief brief = settings.brief(scenario);
    Path folder = lane.folder().resolve("scenarios").resolve(folders.next(job.test().id()));
    boolean locked = !job.test().needs().locks().isEmpty();
    performance =
        new Performance(
            lane, troupe, scenario, brief, folder, aborted -> finished(aborted, locked));
    performance.begin();
  }

  private void finished(boolean aborted, boolean locked) {
    Performance over = Objects.requireNonNull(performance);
    performance = null;
    if (locked) {
      // A port that an autoload has bound is free only once its process has gone.
      holder = over;
      cutShort = aborted;
      if (aborted) {
        troupe.killAll();
      }
      close();
      return;
    }
    lane.emit(new Progress.JobFinished(over.now(), false));
    if (aborted) {
      // Nobody knows what state its processes are in, so the next scenario gets new ones.
      lane.closed();
    } else {
      next();
    }
  }

  private void found(String role, Finding finding) {
    tell(new Progress.Found(Transcript.headed(Transcript.describe(role), finding)));
  }

  /** What the roles say as they exit belongs to no scenario, with a lock or without. */
  private void tell(Progress progress) {
    if (holder == null) {
      lane.emit(progress);
    } else if (!cutShort) {
      afterTheJob.add(progress);
    }
  }

  private void closeIfEmpty() {
    if (closing && troupe.isEmpty()) {
      if (holder != null) {
        lane.emit(new Progress.JobFinished(holder.now(), false));
        holder = null;
        afterTheJob.forEach(lane::emit);
      }
      lane.closed();
    }
  }
}

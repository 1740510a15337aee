package dev.umpire.run.pool;

import dev.umpire.driver.Driver;
import dev.umpire.driver.RemoteDriver;
import dev.umpire.model.Job;
import dev.umpire.model.PlainOrder;
import dev.umpire.schedule.Forecast;
import dev.umpire.schedule.Stretches;
import dev.umpire.schedule.Unit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** The work that no worker has yet. */
final class Backlog {
  private final NavigableSet<Unit> queue = new TreeSet<>(Unit.ORDER);
  private final Set<Unit.Kind> hopeless = new HashSet<>();
  private final Map<Unit.Kind, Stretches> stretches = new HashMap<>();
  private final Map<String, Driver> drivers;
  private final Forecast forecast;

  Backlog(Map<String, Driver> drivers, Forecast forecast) {
    this.drivers = drivers;
    this.forecast = forecast;
  }

  Collection<Unit> queue() {
    return queue;
  }

  /** The units that a new lane could begin with. */
  Collection<Unit> openers() {
    Set<Unit.Kind> full = new HashSet<>();
    stretches.forEach(
        (kind, order) -> {
          if (!order.hasRoom()) {
            full.add(kind);
          }
        });
    return full.isEmpty()
        ? queue
        : queue.stream().filter(unit -> unit.chain() || !full.contains(unit.kind())).toList();
  }

  /** How suites of this kind are dealt, if they keep to their plain order. */
  Optional<Stretches> stretchesOf(Unit.Kind kind) {
    return Optional.ofNullable(stretches.get(kind));
  }

  /** Suites that run on this machine keep the order that they are given in. */
  void addAll(List<Job> jobs) {
    Map<Unit.Kind, List<Unit>> ordered = new HashMap<>();
    for (Job job : jobs) {
      Unit unit = unit(job);
      if (!hopeless.contains(unit.kind())) {
        queue.add(unit);
        if (unit.kind().engine() && !job.order().equals(PlainOrder.NONE)) {
          ordered.computeIfAbsent(unit.kind(), _ -> new ArrayList<>()).add(unit);
        }
      }
    }
    ordered.forEach(
        (kind, units) ->
            stretches.put(kind, new Stretches(units.getFirst().first().order(), units)));
  }

  /** Takes back a job that a worker did not begin, or what it left of one. */
  void putBack(Job job) {
    Unit unit = unit(job);
    stretchesOf(unit.kind()).ifPresent(order -> order.putBack(unit));
    if (hopeless.contains(unit.kind())) {
      stretchesOf(unit.kind()).ifPresent(Stretches::giveUp);
    } else {
      queue.add(unit);
    }
  }

  void addChain(List<Job> jobs, boolean window) {
    List<Job> possible =
        jobs.stream().filter(job -> !hopeless.contains(kind(job, window))).toList();
    if (!possible.isEmpty()) {
      queue.add(unit(possible, true, window));
    }
  }

  /** Gives up every job of the kind, those still to come in this round too. */
  void giveUp(Unit.Kind kind) {
    hopeless.add(kind);
    stretchesOf(kind).ifPresent(Stretches::giveUp);
    for (Unit unit : List.copyOf(queue)) {
      if (unit.kind().equals(kind)) {
        queue.remove(unit);
        if (unit.chain()) {
          addChain(unit.jobs(), kind.window());
        }
      }
    }
  }

  void clear() {
    queue.clear();
    hopeless.clear();
    stretches.clear();
  }

  Driver driver(String name) {
    return Objects.requireNonNull(drivers.get(name), name);
  }

  Unit.Kind kind(Job job, boolean window) {
    String driver = job.test().driver();
    boolean engineHere = job.test().needs().engine() && !(driver(driver) instanceof RemoteDriver);
    return new Unit.Kind(driver, driver(driver).workerKey(job), engineHere, window);
  }

  private Unit unit(Job job) {
    return unit(List.of(job), false, job.test().needs().window());
  }

  private Unit unit(List<Job> jobs, boolean chain, boolean window) {
    double seconds = 0;
    boolean timed = true;
    boolean idle = true;
    boolean exclusive = false;
    Set<String> locks = new HashSet<>();
    for (Job job : jobs) {
      seconds += forecast.seconds(job);
      timed &= forecast.times().knows(job.test().id(), job.parts());
      idle &= forecast.isIdle(job.test());
      exclusive |= job.test().needs().exclusive();
      locks.addAll(job.test().needs().locks());
    }
    return new Unit(
        jobs, kind(jobs.getFirst(), window), chain, seconds, timed, idle, exclusive, locks);
  }
}

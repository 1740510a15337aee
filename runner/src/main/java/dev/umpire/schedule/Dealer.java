package dev.umpire.schedule;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * The dealing policy: what a worker gets next, and what a free place is opened for.
 *
 * @param queue in {@link Unit#ORDER}
 * @param others the open lanes, but for the one that is asking
 */
public record Dealer(Collection<Unit> queue, List<Occupant> others, Room room) {
  /** A batch is this part of a worker's share of what is left, so wrong estimates even out. */
  private static final int BATCHES_PER_SHARE = 4;

  private static final double SMALLEST_BATCH_SECONDS = 0.1;

  /** About what an engine takes to start, which giving up a running one costs. */
  private static final double START_SECONDS = 3;

  private static final double QUICKEST_START_SECONDS = 1.5;

  /** The unit that a new lane should be opened for, if there is room for one. */
  public Optional<Unit> opener() {
    if (others.size() >= room.lanes()) {
      return Optional.empty();
    }
    Unit best = null;
    Set<Unit.Kind> seen = new HashSet<>();
    for (Unit unit : queue) {
      if (best != null && (best.chain() || unit.layer() != best.layer())) {
        break;
      }
      if (!seen.contains(unit.kind()) && hasPlace(unit) && mayRun(unit)) {
        seen.add(unit.kind());
        if (isWorthALane(unit) && (best == null || opensBefore(unit, best))) {
          best = unit;
        }
      }
    }
    Unit first = best;
    return overdue().or(() -> Optional.ofNullable(first));
  }

  /** The next batch for a worker that is up. With none, it should close. */
  public List<Unit> next(Unit.Kind kind, int limit) {
    if (overdue().filter(unit -> unit.chain() || !unit.kind().equals(kind)).isPresent()) {
      return List.of();
    }
    for (Unit unit : queue) {
      if (!unit.chain() && unit.kind().equals(kind) && mayRun(unit)) {
        return batchFrom(unit, limit);
      }
    }
    return List.of();
  }

  /** The unit, with those after it that fit in the same batch. */
  public List<Unit> batchFrom(Unit first, int limit) {
    if (limit == 1 || goesAlone(first)) {
      return List.of(first);
    }
    double left = queuedSeconds(first.kind());
    int lanes = room.lanesFor(first.kind());
    double share =
        room.batchSeconds() > 0
            ? room.batchSeconds()
            : lanes == 1 ? left : left / (lanes * BATCHES_PER_SHARE);
    double budget = first.timed() ? Math.max(share, SMALLEST_BATCH_SECONDS) : share;
    List<Unit> batch = new ArrayList<>();
    Set<String> tests = new HashSet<>();
    double seconds = 0;
    for (Unit unit : queue) {
      if (batch.isEmpty() ? unit.first().number() != first.first().number() : !joins(unit, first)) {
        continue;
      }
      seconds += unit.seconds();
      if (batch.size() == limit
          || (!batch.isEmpty() && lanes > 1 && seconds > budget)
          || !tests.add(unit.first().test().id())) {
        break;
      }
      batch.add(unit);
    }
    return batch;
  }

  /**
   * A unit that no open worker can take and that would end the run late unless it starts now. One
   * lane always stays with the cheaper work.
   */
  private Optional<Unit> overdue() {
    if (others.isEmpty()) {
      return Optional.empty();
    }
    double total = 0;
    Unit longest = null;
    for (Unit unit : queue) {
      total += unit.seconds();
      if (unit.seconds() > (longest == null ? 2 * START_SECONDS : longest.seconds())
          && (unit.chain() || workers(unit.kind()) == 0)
          && hasPlace(unit)
          && mayRun(unit)) {
        longest = unit;
      }
    }
    double even = total / room.lanes();
    return Optional.ofNullable(longest).filter(unit -> unit.seconds() >= even);
  }

  /** Not if an engine that is up would have run it all before a new one had started. */
  private boolean isWorthALane(Unit unit) {
    if (unit.chain() || !unit.timed() || !unit.layer().isSuite()) {
      return true;
    }
    double queued = queuedSeconds(unit.kind());
    return count(
            lane ->
                lane.up()
                    && !lane.chain()
                    && lane.kind().equals(unit.kind())
                    && queued + lane.held().stream().mapToDouble(Unit::seconds).sum()
                        < QUICKEST_START_SECONDS)
        == 0;
  }

  /** The first windowed lane, then a kind with no worker, then the most work for each worker. */
  private boolean opensBefore(Unit unit, Unit other) {
    boolean window = isFirstWindow(unit);
    if (window != isFirstWindow(other)) {
      return window;
    }
    boolean unserved = workers(unit.kind()) == 0;
    return unserved != (workers(other.kind()) == 0) ? unserved : backlog(unit) > backlog(other);
  }

  private boolean isFirstWindow(Unit unit) {
    return unit.kind().window() && workers(unit.kind()) == 0;
  }

  private double backlog(Unit unit) {
    return queuedSeconds(unit.kind()) / (workers(unit.kind()) + 1);
  }

  private double queuedSeconds(Unit.Kind kind) {
    double seconds = 0;
    for (Unit unit : queue) {
      seconds += !unit.chain() && unit.kind().equals(kind) ? unit.seconds() : 0;
    }
    return seconds;
  }

  private int workers(Unit.Kind kind) {
    return count(lane -> !lane.chain() && lane.kind().equals(kind));
  }

  private boolean hasPlace(Unit unit) {
    Unit.Kind kind = unit.kind();
    return count(lane -> lane.kind().engine() == kind.engine())
            < (kind.engine() ? room.engines() : room.commands())
        && (!kind.engine()
            || unit.chain()
            || count(lane -> lane.kind().engine() && !lane.chain()) < room.pullers())
        && (!kind.window() || count(lane -> lane.kind().window()) < room.windows());
  }

  /** Exclusive units go last, so that no lane stands empty while they wait for the others. */
  private boolean mayRun(Unit unit) {
    if (unit.exclusive()) {
      return others.isEmpty() && queue.stream().allMatch(Unit::exclusive);
    }
    return mayRunNow(unit);
  }

  /** For a unit whose turn it is, so that an exclusive one only waits until the others are idle. */
  public boolean mayRunNow(Unit unit) {
    int busy = 0;
    for (Occupant lane : others) {
      boolean idle = true;
      for (Unit held : lane.held()) {
        if (held.exclusive()
            || unit.exclusive()
            || !Collections.disjoint(held.locks(), unit.locks())) {
          return false;
        }
        idle &= held.idle();
      }
      busy += lane.kind().engine() && !idle ? 1 : 0;
    }
    return !unit.kind().engine() || unit.idle() || busy < room.busyEngines();
  }

  private boolean joins(Unit unit, Unit first) {
    return unit.kind().equals(first.kind()) && !goesAlone(unit) && mayRun(unit);
  }

  static boolean goesAlone(Unit unit) {
    return unit.chain() || unit.exclusive() || !unit.locks().isEmpty();
  }

  private int count(Predicate<Occupant> test) {
    int count = 0;
    for (Occupant lane : others) {
      count += test.test(lane) ? 1 : 0;
    }
    return count;
  }
}

package dev.umpire.schedule;

import static java.util.Objects.requireNonNull;

import dev.umpire.model.Job;
import dev.umpire.model.Picked;
import dev.umpire.model.PlainOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Deals the suites of one plain order to engines, in unbroken stretches of it.
 *
 * <p>The first engine is the plain run, from its start. The others begin further on, and only vouch
 * for passes: if one of them fails a suite, the first carries on to it.
 */
public final class Stretches {
  /** Little enough that no engine is left holding work that an idle one could do. */
  private static final double BATCH_SECONDS = 0.1;

  /** A rest this short is run again by the first engine, which makes the run a plain one. */
  private static final double CHEAP_REST_SECONDS = 0.15;

  private static final double WORTH_A_STRETCH_SECONDS = 0.05;

  /** Once the first engine has left the order, a failure elsewhere costs a new one. */
  private static final double WORTH_LEAVING_THE_ORDER_SECONDS = 1;

  private enum State {
    FREE,
    TAKEN,
    DONE
  }

  /** What an engine is to do: run these, or with none wait or close. */
  public record Turn(List<Unit> units, boolean waits) {
    static final Turn WAIT = new Turn(List.of(), true);
    static final Turn CLOSE = new Turn(List.of(), false);
  }

  private record Stretch(int from, int to, double seconds) {}

  private final PlainOrder order;
  private final List<Unit> units;
  private final State[] states;
  private final double[] took;
  private final Map<Integer, Integer> placeOfJob = new HashMap<>();
  // Where each engine goes on from.
  private final Map<Integer, Integer> places = new HashMap<>();
  private final Set<Integer> waitingToBeAlone = new HashSet<>();
  private int first;
  private boolean firstFailed;
  private boolean firstFailedSeriously;
  private boolean otherFailed;
  private int lastSeriousFailure = -1;
  private double estimated;
  private double measured;

  /** The units are those of one kind, in the order's own order. */
  public Stretches(PlainOrder order, List<Unit> units) {
    this.order = order;
    this.units = new ArrayList<>(units);
    states = new State[units.size()];
    Arrays.fill(states, State.FREE);
    took = new double[units.size()];
    units.forEach(unit -> placeOfJob.put(unit.first().number(), placeOfJob.size()));
  }

  /** Whether a new engine would have a stretch to begin. */
  public boolean hasRoom() {
    return bestStretch().isPresent();
  }

  /**
   * Hands an engine its next batch.
   *
   * @param alone whether no other engine will share the order
   * @param mayIdle whether the first engine may wait to see if it must carry on
   */
  public Turn next(int lane, boolean alone, boolean mayIdle, Predicate<Unit> mayRun) {
    if (first == 0) {
      first = lane;
      // Loading every suite is wasted on the few that need an engine of another kind.
      boolean most = 2 * units.size() >= order.suites().size();
      return begin(
          lane, new Stretch(0, units.size(), 0), most ? order.suites() : List.of(), alone, mayRun);
    }
    int place = places.getOrDefault(lane, units.size());
    if (place < units.size() && states[place] == State.FREE) {
      return batch(lane, alone, mayRun);
    }
    if (lane == first && place < units.size() && carriesOnTo(place)) {
      return states[place] == State.DONE ? repeat(lane, place, mayRun) : Turn.WAIT;
    }
    Optional<Stretch> stretch = bestStretch();
    boolean inOrder = lane == first && place < units.size();
    // Once the run is red for good, no other engine will check a failure against the order.
    boolean stays = inOrder && firstFailedSeriously;
    double worth =
        !places.containsKey(lane)
            ? 0
            : inOrder && mayIdle ? WORTH_LEAVING_THE_ORDER_SECONDS : WORTH_A_STRETCH_SECONDS;
    if (stretch.isPresent()
        && ((!stays && stretch.get().seconds() * pace() >= worth)
            || !places.containsValue(gapStart(stretch.get().from())))) {
      first = lane == first ? -1 : first;
      return begin(lane, stretch.get(), List.of(), alone, mayRun);
    }
    if (inOrder && (mayIdle || stays) && Stream.of(states).anyMatch(state -> state != State.DONE)) {
      return Turn.WAIT;
    }
    places.remove(lane);
    return Turn.CLOSE;
  }

  public void finished(Job job, double seconds) {
    int place = requireNonNull(placeOfJob.get(job.number()));
    states[place] = states[place] == State.TAKEN ? State.DONE : states[place];
    took[place] = seconds;
    estimated += units.get(place).seconds();
    measured += seconds;
  }

  /** A serious failure is one that {@code umpire accept} would not take. */
  public void failed(int lane, Job job, boolean serious) {
    if (lane == first) {
      firstFailed = true;
      firstFailedSeriously |= serious;
    } else {
      otherFailed = true;
      lastSeriousFailure =
          Math.max(lastSeriousFailure, serious ? requireNonNull(placeOfJob.get(job.number())) : -1);
    }
  }

  /** Takes back a job that was never begun, or what a lost engine left of one. */
  public void putBack(Unit unit) {
    int place = requireNonNull(placeOfJob.get(unit.first().number()));
    units.set(place, unit);
    states[place] = State.FREE;
  }

  public void closed(int lane) {
    places.remove(lane);
    waitingToBeAlone.remove(lane);
    first = lane == first ? -1 : first;
  }

  /** No engine can run what is left. */
  public void giveUp() {
    Arrays.setAll(states, place -> states[place] == State.FREE ? State.DONE : states[place]);
    first = -1;
  }

  private boolean carriesOnTo(int place) {
    if (!order.isWhole(units.get(place).first())) {
      return false;
    }
    if (firstFailed) {
      return place <= lastSeriousFailure;
    }
    // Only a plain run that is green to its end overturns a failure.
    return otherFailed
        || (IntStream.range(place, units.size()).allMatch(later -> states[later] == State.DONE)
            && Arrays.stream(took, place, took.length).sum() < CHEAP_REST_SECONDS);
  }

  private Turn repeat(int lane, int place, Predicate<Unit> mayRun) {
    Unit unit = units.get(place);
    if (!mayStart(lane, unit, mayRun)) {
      return Turn.WAIT;
    }
    places.put(lane, place + 1);
    return new Turn(List.of(unit.changing(job -> job.loading(List.of()).again())), false);
  }

  private Turn begin(
      int lane, Stretch stretch, List<Picked> load, boolean alone, Predicate<Unit> mayRun) {
    List<Picked> suites =
        load.isEmpty()
            ? units.subList(stretch.from(), stretch.to()).stream()
                .map(unit -> unit.first().picked())
                .toList()
            : load;
    units.set(stretch.from(), units.get(stretch.from()).changing(job -> job.loading(suites)));
    // An engine that was heading here has reached the end of its stretch.
    places.replaceAll(
        (other, place) -> place == stretch.from() && other != first ? units.size() : place);
    places.put(lane, stretch.from());
    return batch(lane, alone, mayRun);
  }

  private Turn batch(int lane, boolean alone, Predicate<Unit> mayRun) {
    int place = requireNonNull(places.get(lane));
    if (!mayStart(lane, units.get(place), mayRun)) {
      return Turn.WAIT;
    }
    List<Unit> batch = new ArrayList<>();
    double seconds = 0;
    do {
      batch.add(units.get(place));
      seconds += units.get(place).seconds();
      states[place++] = State.TAKEN;
    } while (place < units.size()
        && states[place] == State.FREE
        && (alone
            || (units.get(place).timed() && seconds + units.get(place).seconds() < BATCH_SECONDS))
        && !Dealer.goesAlone(batch.getLast())
        && !Dealer.goesAlone(units.get(place))
        && !units.get(place).first().test().id().equals(batch.getLast().first().test().id())
        && mayRun.test(units.get(place)));
    places.put(lane, place);
    return new Turn(batch, false);
  }

  /** While one engine waits to have the machine to itself, the others take no more. */
  private boolean mayStart(int lane, Unit unit, Predicate<Unit> mayRun) {
    waitingToBeAlone.remove(lane);
    boolean may = mayRun.test(unit) && (unit.exclusive() || waitingToBeAlone.isEmpty());
    if (!may && unit.exclusive()) {
      waitingToBeAlone.add(lane);
    }
    return may;
  }

  /**
   * The most work that an engine could take on: a gap that none is heading into, or half of one.
   */
  private Optional<Stretch> bestStretch() {
    Stretch best = null;
    for (int from = 0; from < units.size(); from++) {
      if (states[from] != State.FREE || gapStart(from) != from) {
        continue;
      }
      int to = from;
      while (to < units.size() && states[to] == State.FREE) {
        to++;
      }
      if (!places.containsValue(from)) {
        return Optional.of(new Stretch(from, to, seconds(from, to)));
      }
      Stretch half = laterHalf(from, to);
      best = half != null && (best == null || half.seconds() > best.seconds()) ? half : best;
      from = to;
    }
    return Optional.ofNullable(best);
  }

  private @Nullable Stretch laterHalf(int from, int to) {
    boolean ownerIsBusy = from > 0 && states[from - 1] == State.TAKEN;
    double half = (seconds(from, to) + (ownerIsBusy ? units.get(from - 1).seconds() : 0)) / 2;
    Stretch best = null;
    double seconds = 0;
    for (int cut = to - 1; cut >= (ownerIsBusy ? from : from + 1); cut--) {
      seconds += units.get(cut).seconds();
      if (!order.isJoined(units.get(cut).first().test().id())
          && (best == null || Math.abs(seconds - half) < Math.abs(best.seconds() - half))) {
        best = new Stretch(cut, to, seconds);
      }
    }
    return best;
  }

  private int gapStart(int place) {
    int start = place;
    while (start > 0 && states[start - 1] == State.FREE) {
      start--;
    }
    return start;
  }

  private double seconds(int from, int to) {
    double seconds = 0;
    for (int place = from; place < to; place++) {
      seconds += units.get(place).seconds();
    }
    return seconds;
  }

  /** How far the estimates have been out, which for suites that were never timed is far. */
  private double pace() {
    return estimated == 0 ? 1 : measured / estimated;
  }
}

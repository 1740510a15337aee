package dev.umpire.run.pool;

import dev.umpire.driver.Driver;
import dev.umpire.driver.RemoteDriver;
import dev.umpire.model.Job;
import dev.umpire.model.Progress;
import dev.umpire.schedule.Dealer;
import dev.umpire.schedule.Occupant;
import dev.umpire.schedule.Room;
import dev.umpire.schedule.Stretches;
import dev.umpire.schedule.Unit;
import dev.umpire.schedule.slots.SlotFolder;
import dev.umpire.schedule.slots.SlotTaker;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Carries out what the dealer decides: it opens, feeds and closes the lanes. */
final class Dispatcher implements PoolLane.Host {
  private final List<PoolLane> lanes = new ArrayList<>();
  private final AtomicInteger cancels = new AtomicInteger();
  private final Backlog backlog;
  private final LaneLedger ledger;
  private final PoolLane.Services services;
  private final Pool.Observer observer;
  private final Seats seats;
  private final Meter meter;
  private final Map<PoolLane, Path> slots = new HashMap<>();
  private boolean lookingAgain;
  private Room room = new Room(1, 1, 1, 1, 1);
  private int opened;
  private boolean changed;
  private boolean stopping;

  Dispatcher(
      Backlog backlog,
      LaneLedger ledger,
      Seats seats,
      Meter meter,
      PoolLane.Services services,
      Pool.Observer observer) {
    this.seats = seats;
    this.meter = meter;
    this.backlog = backlog;
    this.ledger = ledger;
    this.services = services;
    this.observer = observer;
  }

  void resize(Room room) {
    this.room = room;
  }

  void submit(List<Job> jobs) {
    backlog.addAll(jobs);
  }

  void submitAlone(List<Job> jobs) {
    backlog.addChain(jobs, jobs.stream().anyMatch(job -> job.test().needs().window()));
  }

  void resume(int index, Job rest) {
    lane(index).ifPresent(lane -> lane.assignment().resumeWith(rest));
  }

  void failed(int index, Job job, boolean serious) {
    lane(index).flatMap(this::stretchesOf).ifPresent(order -> order.failed(index, job, serious));
  }

  void drain() throws InterruptedException {
    changed = true;
    while (true) {
      while (changed) {
        changed = false;
        dispatch();
      }
      if (lanes.isEmpty() && (backlog.openers().isEmpty() || cancelled())) {
        backlog.clear();
        stopping = false;
        return;
      }
      services.loop().turn();
    }
  }

  void stopRound() {
    stopping = true;
    List<PoolLane> open = List.copyOf(lanes);
    services.loop().execute(() -> open.forEach(lane -> lane.interrupt(false)));
  }

  void cancel() {
    boolean atOnce = cancels.incrementAndGet() > 1;
    services.loop().execute(() -> List.copyOf(lanes).forEach(lane -> lane.interrupt(atOnce)));
  }

  /** For when the loop was left by an error. */
  void abandonLanes() {
    lanes.forEach(PoolLane::runCloseActions);
  }

  @Override
  public boolean cancelled() {
    return stopping || cancels.get() > 0;
  }

  @Override
  public void progressed(PoolLane lane, Progress progress) {
    meter.hear(lane, progress);
    if (progress instanceof Progress.JobStarted) {
      observer.jobStarted(lane.index(), lane.assignment().begun().getLast());
      return;
    }
    if (progress instanceof Progress.JobFinished finished) {
      changed = true;
      stretchesOf(lane)
          .ifPresent(
              order -> order.finished(lane.assignment().begun().getLast(), finished.seconds()));
    }
    observer.progress(lane.index(), progress);
  }

  @Override
  public void workerEnded(PoolLane lane) {
    if (!cancelled() && lane.assignment().current().isPresent()) {
      lane.assignment().finished(true);
      progressed(lane, new Progress.JobFinished(0, true));
    }
    ledger.judged(lane, observer.laneClosed(lane.index(), !cancelled()));
    stretchesOf(lane).ifPresent(order -> order.closed(lane.index()));
    changed = true;
    if (lane.gaveUp() || cancelled()) {
      return;
    }
    List<Job> left = lane.assignment().leftOver();
    if (lane.assignment().begun().isEmpty() && !lane.wasToldToClose()) {
      backlog.giveUp(lane.kind());
    }
    if (lane.isChain()) {
      backlog.addChain(left, lane.hasWindow());
    } else {
      left.forEach(backlog::putBack);
    }
  }

  @Override
  public void processesGone(PoolLane lane) {
    lanes.remove(lane);
    ledger.gone(lane);
    Optional.ofNullable(slots.remove(lane)).ifPresent(seats::vacate);
    changed = true;
  }

  @Override
  public void wantsWork() {
    changed = true;
  }

  @Override
  public void notice(String text) {
    observer.notice(text);
  }

  private void dispatch() {
    for (PoolLane lane : List.copyOf(lanes)) {
      if (lane.wantsWork() && !cancelled()) {
        feed(lane);
      }
    }
    boolean waiting = !openLanes(room);
    if (waiting) {
      openLanes(room.withoutNewEngines());
      lookAgain();
    }
    seats.settle(waiting).ifPresent(observer::notice);
  }

  /** Opens all that there is room for. Returns false if it stopped for want of a slot. */
  private boolean openLanes(Room within) {
    while (!cancelled() && lanes.size() < within.lanes()) {
      var dealer = new Dealer(backlog.openers(), occupants(null), within);
      Optional<Unit> opener = dealer.opener();
      if (opener.isEmpty()) {
        break;
      }
      Optional<Path> slot = opener.get().kind().engine() ? seats.take() : Optional.empty();
      if (opener.get().kind().engine() && slot.isEmpty()) {
        return false;
      }
      open(opener.get(), dealer, slot);
    }
    return true;
  }

  private void lookAgain() {
    if (!lookingAgain) {
      lookingAgain = true;
      services
          .loop()
          .after(
              SlotTaker.LOOK_AGAIN.toMillis() / 1000.0,
              () -> {
                lookingAgain = false;
                changed = true;
              });
    }
  }

  private void feed(PoolLane lane) {
    boolean waits = false;
    if (!lane.assignment().wasCutShort()) {
      var dealer = new Dealer(backlog.queue(), occupants(lane), room);
      Optional<Stretches> order = stretchesOf(lane);
      if (order.isPresent()) {
        waits = assignStretch(lane, order.get(), dealer);
      } else {
        assign(lane, lane.isChain() ? List.of() : dealer.next(lane.kind(), batchLimit(lane)));
      }
    }
    if (!waits) {
      lane.proceed();
      changed = true;
    }
  }

  /** Returns whether the lane is to wait. */
  private boolean assignStretch(PoolLane lane, Stretches order, Dealer dealer) {
    boolean alone = room.pullers() == 1;
    // An idle engine must not keep the place that other work is queued for.
    boolean mayIdle =
        backlog.queue().stream().allMatch(unit -> !unit.chain() && unit.kind().equals(lane.kind()));
    Stretches.Turn turn = order.next(lane.index(), alone, mayIdle, dealer::mayRunNow);
    assign(lane, turn.units());
    return turn.waits();
  }

  private Optional<Stretches> stretchesOf(PoolLane lane) {
    return lane.isChain() ? Optional.empty() : backlog.stretchesOf(lane.kind());
  }

  private Optional<PoolLane> lane(int index) {
    return lanes.stream().filter(lane -> lane.index() == index).findFirst();
  }

  private void open(Unit opener, Dealer dealer, Optional<Path> slot) {
    var lane = new PoolLane(++opened, opener, this, services);
    stretchesOf(lane)
        .ifPresentOrElse(
            order -> assignStretch(lane, order, dealer),
            () -> assign(lane, dealer.batchFrom(opener, batchLimit(lane))));
    observer.laneOpened(lane.index(), opener.first());
    lanes.add(lane);
    ledger.opened(lane);
    if (slot.isPresent()) {
      slots.put(lane, slot.get());
      lane.provide(Map.of(SlotFolder.HELD_VARIABLE, slot.get().toString()));
      meter.watch(lane);
    }
    Driver driver = backlog.driver(lane.kind().driver());
    Runnable begin = () -> lane.begin(driver);
    if (lane.hasWindow() && !(driver instanceof RemoteDriver) && VirtualDisplay.isNeeded()) {
      VirtualDisplay.open(lane, services.supervisor(), begin);
    } else {
      begin.run();
    }
  }

  private void assign(PoolLane lane, List<Unit> units) {
    if (!units.isEmpty()) {
      units.forEach(backlog.queue()::remove);
      lane.assignment().take(units);
    }
    lane.assignment()
        .advanceChain(
            batchLimit(lane), job -> backlog.kind(job, lane.hasWindow()).equals(lane.kind()));
  }

  private int batchLimit(PoolLane lane) {
    return backlog.driver(lane.kind().driver()).batchLimit();
  }

  private List<Occupant> occupants(@Nullable PoolLane asking) {
    List<Occupant> others = new ArrayList<>();
    for (PoolLane lane : lanes) {
      if (!lane.equals(asking)) {
        others.add(lane.occupant());
      }
    }
    return others;
  }
}

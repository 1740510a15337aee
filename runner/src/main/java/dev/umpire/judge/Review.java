package dev.umpire.judge;

import static java.util.Objects.requireNonNull;

import dev.umpire.judge.accepted.AcceptedLine;
import dev.umpire.judge.journal.Attempt;
import dev.umpire.judge.journal.Journal;
import dev.umpire.judge.journal.LaneLog;
import dev.umpire.judge.journal.Round;
import dev.umpire.model.Finding;
import dev.umpire.model.Picked;
import dev.umpire.model.PlainOrder;
import dev.umpire.model.Status;
import dev.umpire.model.SuiteNeed;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Holds a journal's failures against the plain run.
 *
 * <p>One that had the plain run's conditions is final. Any other is overturned only if a plain run
 * is green to its exit, and the failure comes back under its first conditions.
 */
public final class Review {
  /** How often in a row a failure must come back. One that comes by chance seldom does. */
  public static final int REPLAYS = 3;

  /** How a failure stands. */
  public enum Standing {
    FINAL,
    /** No green plain run speaks against it yet. */
    UNCHECKED,
    /** A plain run is green, and the failure is yet to be replayed. */
    CONTRADICTED,
    /** The same, but it is yet to be replayed with its neighbours. */
    CONTRADICTED_ALONE,
    OVERTURNED,
    FLAKY
  }

  private final RunPlan plan;
  private final Journal journal;
  private final Rules rules;
  private final Map<String, List<Take>> takes;
  private final Map<PlainOrder, Boolean> green = new HashMap<>();
  private final IdentityHashMap<Failure, Standing> failures = new IdentityHashMap<>();
  private final List<Failure> inOrder = new ArrayList<>();

  public Review(RunPlan plan, Journal journal, Rules rules) {
    this.plan = plan;
    this.journal = journal;
    this.rules = rules;
    takes = Take.all(plan, journal, rules);
    for (Picked picked : plan.tests()) {
      takesOf(picked.id()).stream().filter(Take::failed).findFirst().ifPresent(this::addFailuresOf);
    }
    for (Round round : journal.rounds()) {
      for (LaneLog lane : round.isReplay() ? List.<LaneLog>of() : round.lanes()) {
        rules.outside(lane).against().stream()
            .collect(
                Collectors.groupingBy(
                    AcceptedLine::placeOf, LinkedHashMap::new, Collectors.toList()))
            .values()
            .forEach(findings -> add(new Failure(round, lane, null, findings)));
      }
    }
  }

  /** Whether the run is red, whatever else is run. */
  public boolean isRed() {
    return !plan.problems().isEmpty()
        || failures.containsValue(Standing.FINAL)
        || failures.containsValue(Standing.FLAKY);
  }

  /** Whether a test that ran has failed for good, for more than its messages. */
  public boolean hasLostACase() {
    return inOrder.stream()
        .anyMatch(
            failure ->
                failure.isSerious()
                    && !failure.isCertain()
                    && (standingOf(failure) == Standing.FLAKY || isFinalHere(failure)));
  }

  /** One that an earlier run confirmed shows nothing of how this run's other failures stand. */
  private boolean isFinalHere(Failure failure) {
    return standingOf(failure) == Standing.FINAL
        && (failure.isInPlainOrder()
            || rules.strict()
            || failure.lane().order().equals(PlainOrder.NONE));
  }

  /** Whether the test's take that is nearest to the plain run failed. */
  public boolean stillFails(String test) {
    return best(test).filter(Take::failed).isPresent();
  }

  /** Whether the test fails, for something that could be chance. */
  public boolean mayPassOnARetry(String test) {
    return inOrder.stream()
        .anyMatch(
            failure ->
                failure.subject().equals(test)
                    && standingOf(failure) != Standing.OVERTURNED
                    && !failure.isCertain()
                    && failure.findings().stream()
                        .anyMatch(found -> found.kind() != Finding.Kind.UNEXPECTED_PASS));
  }

  public List<Failure> failures() {
    return inOrder;
  }

  public Standing standingOf(Failure failure) {
    return requireNonNull(failures.get(failure));
  }

  /**
   * Whether the test's best take is a pass on frames that overran, which real time may not give.
   */
  public boolean overran(String test) {
    return best(test).filter(take -> !take.failed() && take.overran()).isPresent();
  }

  /** Whether the test has a failure, or a pass whose engine went on to its exit. */
  public boolean isSettled(String test) {
    return best(test)
        .filter(
            take ->
                take.failed() || (take.result().status() != Status.NOT_RUN && take.exitWasSeen()))
        .isPresent();
  }

  /** Whether it passed, but not after all the suites that the plain run has before it. */
  public boolean passedOutOfPlace(String test) {
    return best(test)
        .filter(
            take ->
                take.result().status() == Status.PASSED
                    && take.round().purpose() != Round.Purpose.PLAIN)
        .filter(
            take ->
                take.attempts().stream()
                    .anyMatch(
                        each ->
                            each.job().order().placeOf(test) >= take.laneOf(each).plainAttempts()))
        .isPresent();
  }

  /** What a suite that was overturned, or that passed once it had real time, is known to need. */
  List<SuiteNeed> needs() {
    Stream<SuiteNeed> overturned =
        inOrder.stream()
            .flatMap(
                failure ->
                    switch (standingOf(failure)) {
                      case OVERTURNED ->
                          failure.need(!cameBack(failure, Round.Purpose.REPLAY)).stream();
                      // A brief collision may not recur, and running alone only brings it nearer to
                      // plain.
                      case FLAKY ->
                          failure.need(true).filter(_ -> failure.mayBeANeighbours()).stream();
                      default -> Stream.<SuiteNeed>empty();
                    });
    Stream<SuiteNeed> slow =
        journal.rounds().stream()
            .filter(round -> !round.isReplay())
            .flatMap(round -> round.attempts().stream())
            .filter(
                attempt ->
                    attempt.report().overran()
                        && best(attempt.id()).filter(take -> !take.overran()).isPresent())
            .map(attempt -> SuiteNeed.of(attempt.id(), SuiteNeed.Kind.ORDINARY_CLOCK));
    return Stream.concat(overturned, slow).distinct().toList();
  }

  List<Take> takesOf(String test) {
    return takes.getOrDefault(test, List.of());
  }

  private Optional<Take> best(String test) {
    return takesOf(test).stream().findFirst();
  }

  private void addFailuresOf(Take take) {
    int before = inOrder.size();
    for (Attempt attempt : take.attempts()) {
      List<Finding> found =
          take.attempts().size() == 1
              ? take.result().findings()
              : rules.against(attempt).stream().filter(take.result().findings()::contains).toList();
      if (!found.isEmpty()) {
        add(new Failure(take.round(), take.laneOf(attempt), attempt, found));
      }
    }
    if (inOrder.size() == before) {
      // Only its shares together show what is wrong, such as a row that none of them ran.
      Attempt last = take.attempts().getLast();
      add(new Failure(take.round(), take.laneOf(last), last, take.result().findings()));
    }
  }

  private void add(Failure failure) {
    inOrder.add(failure);
    failures.put(failure, standing(failure));
  }

  private Standing standing(Failure failure) {
    PlainOrder order = failure.lane().order();
    if (order.equals(PlainOrder.NONE)
        || rules.strict()
        || failure.isCertain()
        || (failure.isInPlainOrder()
            && ((!failure.mayBeTheClocks() && !failure.mayBeANeighbours())
                || replays(failure, Round.Purpose.ALONE).contains(true)))) {
      return Standing.FINAL;
    }
    if (!green.computeIfAbsent(order, this::hasGreenPlainRun)) {
      boolean known =
          Findings.digest(failure.findings())
              .equals(rules.confirmedFailures().get(failure.subject()));
      return known && stillFails(failure.subject()) ? Standing.FINAL : Standing.UNCHECKED;
    }
    if (cameBack(failure, Round.Purpose.REPLAY) || cameBack(failure, Round.Purpose.REPLAY_BESIDE)) {
      return Standing.OVERTURNED;
    }
    if (!stayedAway(failure, Round.Purpose.REPLAY)) {
      return Standing.CONTRADICTED;
    }
    return failure.mayBeANeighbours() && !stayedAway(failure, Round.Purpose.REPLAY_BESIDE)
        ? Standing.CONTRADICTED_ALONE
        : Standing.FLAKY;
  }

  private boolean hasGreenPlainRun(PlainOrder order) {
    for (Round round : journal.rounds()) {
      for (LaneLog lane : round.lanes()) {
        List<Attempt> own =
            lane.attempts().stream().filter(each -> order.placeOf(each.id()) >= 0).toList();
        if (lane.order().equals(order)
            && !round.isReplay()
            && (round.purpose() == Round.Purpose.PLAIN ? own.size() : lane.plainAttempts())
                == order.suites().size()
            && lane.exitSeen()
            && rules.outside(lane).against().isEmpty()
            && own.stream()
                .allMatch(
                    each ->
                        each.finished()
                            && !each.report().overran()
                            && rules.against(each).isEmpty())) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean cameBack(Failure failure, Round.Purpose purpose) {
    List<Boolean> replays = replays(failure, purpose);
    return replays.size() >= REPLAYS && !replays.contains(false);
  }

  private boolean stayedAway(Failure failure, Round.Purpose purpose) {
    return replays(failure, purpose).contains(false);
  }

  /** Whether each replay that got as far as the failure had it too. */
  private List<Boolean> replays(Failure failure, Round.Purpose purpose) {
    return journal.rounds().stream()
        .filter(round -> round.purpose() == purpose && round.replayed() == failure.lane().lane())
        .filter(
            round ->
                failure.attempt() == null
                    || round.attempts().stream()
                        .anyMatch(each -> each.id().equals(failure.subject())))
        .map(
            round ->
                failure.isAmong(
                    failure.attempt() == null
                        ? round.lanes().stream()
                            .flatMap(lane -> rules.outside(lane).against().stream())
                            .toList()
                        : round.attempts().stream()
                            .filter(each -> each.id().equals(failure.subject()))
                            .flatMap(each -> rules.against(each).stream())
                            .toList()))
        .toList();
  }
}

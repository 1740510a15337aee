package dev.umpire.run.confirm;

import dev.umpire.judge.Failure;
import dev.umpire.judge.Review;
import dev.umpire.judge.Rules;
import dev.umpire.judge.RunPlan;
import dev.umpire.judge.journal.Attempt;
import dev.umpire.judge.journal.Journal;
import dev.umpire.judge.journal.Round;
import dev.umpire.model.Finding;
import dev.umpire.model.Job;
import dev.umpire.model.Picked;
import dev.umpire.model.PlainOrder;
import dev.umpire.model.TestSpec;
import dev.umpire.run.execution.Runner;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Runs whatever the judge still needs in order to tell whether speed caused a verdict. It decides
 * nothing, and only adds rounds to the journal.
 */
public final class Confirmer {
  /** Makes the jobs that have one new engine load some suites of an order, and then run some. */
  public interface Chains {
    List<Job> of(PlainOrder order, List<Picked> load, List<Picked> suites, boolean ordinaryClock);
  }

  private static final double WORTH_SPARING_SECONDS = 3;

  private final RunPlan plan;
  private final Journal journal;
  private final Rules rules;
  private final Runner runner;
  private final Chains chains;
  private final Set<String> failedTogether;
  private Review review;

  /** Suites that failed after others in an earlier run must pass after them too. */
  public Confirmer(
      RunPlan plan,
      Journal journal,
      Rules rules,
      Runner runner,
      Chains chains,
      Set<String> failedTogether) {
    this.plan = plan;
    this.journal = journal;
    this.rules = rules;
    this.runner = runner;
    this.chains = chains;
    this.failedTogether = failedTogether;
    review = new Review(plan, journal, rules);
  }

  public void confirm() {
    retryWithAllTheMemory();
    for (PlainOrder order : plan.orders()) {
      giveRealTime(order);
      runInPlace(order);
      tryAloneInRealTime(order);
      if (toCheck(order).findAny().isPresent()) {
        boolean ordinary = needsRealTime(order);
        runPlain(order, order.suites(), ordinary);
        if (!ordinary && needsRealTime(order)) {
          tryAloneInRealTime(order);
          runPlain(order, order.suites(), true);
        }
      }
      replay(order, Review.Standing.CONTRADICTED, Round.Purpose.REPLAY);
      replay(order, Review.Standing.CONTRADICTED_ALONE, Round.Purpose.REPLAY_BESIDE);
    }
  }

  /** Its engine is lost, so the suites that had passed there run again with it. */
  private void retryWithAllTheMemory() {
    for (Failure failure : review.failures()) {
      if (failure.attempt() != null
          && !runner.isCancelled()
          && failure.findings().stream()
              .anyMatch(found -> found.kind() == Finding.Kind.OUT_OF_MEMORY)) {
        runner.notice(failure.subject() + " ran out of memory: running it again alone");
        PlainOrder order = failure.lane().order();
        List<List<Job>> alone =
            plan.tests().stream()
                .filter(
                    picked ->
                        failure.leadUp().stream()
                            .anyMatch(
                                each ->
                                    each.id().equals(picked.id())
                                        && (picked.id().equals(failure.subject())
                                            || rules.against(each).isEmpty())))
                .map(picked -> List.of(Job.of(picked.with(TestSpec::exclusive), order)))
                .toList();
        run(Runner.Request.ofChains(Round.Purpose.FIRST, 0, alone));
      }
    }
  }

  private void giveRealTime(PlainOrder order) {
    List<Picked> doubted =
        order.suites().stream().filter(suite -> review.overran(suite.id())).toList();
    if (doubted.isEmpty() || review.isRed() || runner.isCancelled()) {
      return;
    }
    if (rules.strict()) {
      runPlain(order, order.suites(), true);
      return;
    }
    runner.notice(
        "Running "
            + names(doubted.stream().map(Picked::id).toList())
            + " again in real time, as frames took longer than they lasted");
    List<Job> jobs =
        doubted.stream()
            .map(suite -> Job.of(suite.with(TestSpec::onOrdinaryClock), order))
            .toList();
    run(Runner.Request.ofDealt(Round.Purpose.FIRST, jobs, false));
  }

  private void runInPlace(PlainOrder order) {
    order.suites().reversed().stream()
        .filter(
            suite ->
                !rules.strict()
                    && !review.isRed()
                    && failedTogether.contains(suite.id())
                    && review.passedOutOfPlace(suite.id()))
        .findFirst()
        .ifPresent(
            last ->
                runPlain(order, order.suites().subList(0, order.placeOf(last.id()) + 1), false));
  }

  /**
   * A failure in its plain place that comes without the locked clock and the neighbours too is not
   * their doing. That spares sitting through the waits of every suite before it.
   */
  private void tryAloneInRealTime(PlainOrder order) {
    Optional<Failure> first =
        toCheck(order)
            .filter(
                failure ->
                    failure.attempt() != null
                        && failure.isInPlainOrder()
                        && secondsBefore(failure) > WORTH_SPARING_SECONDS)
            .min(Comparator.comparingDouble(failure -> realSeconds(failure.leadUp().getLast())));
    if (first.isPresent() && !isOver()) {
      runner.notice("Confirming " + first.get().subject() + " on the ordinary clock");
      List<Picked> suite = List.of(first.get().leadUp().getLast().job().picked());
      run(
          Runner.Request.ofChains(
              Round.Purpose.ALONE,
              first.get().lane().lane(),
              List.of(chains.of(order, suite, suite, true))));
    }
  }

  private static double secondsBefore(Failure failure) {
    return failure.leadUp().reversed().stream().skip(1).mapToDouble(Confirmer::realSeconds).sum();
  }

  private static double realSeconds(Attempt attempt) {
    return attempt.report().seconds() + attempt.report().evidence().skippedSeconds();
  }

  private void runPlain(PlainOrder order, List<Picked> suites, boolean ordinaryClock) {
    if (isOver()) {
      return;
    }
    List<String> subjects = toCheck(order).map(Failure::subject).distinct().toList();
    if (subjects.isEmpty() && review.isRed()) {
      return;
    }
    // A red plain run still shows which of the assertions that failed elsewhere fail in it.
    String goesOnTo =
        toCheck(order)
            .filter(Failure::isSerious)
            .map(Failure::subject)
            .max(Comparator.comparingInt(order::placeOf))
            .orElse("");
    List<Picked> reached = review.isRed() ? suites.subList(0, order.placeOf(goesOnTo) + 1) : suites;
    runner.notice(
        "Confirming "
            + names(subjects.isEmpty() ? List.of(suites.getLast().id()) : subjects)
            + " in the plain run: one engine, in the framework's order"
            + (ordinaryClock ? ", on the ordinary clock" : ""));
    run(
        new Runner.Request(
            Round.Purpose.PLAIN,
            0,
            List.of(),
            List.of(chains.of(order, order.suites(), reached, ordinaryClock)),
            true,
            goesOnTo));
  }

  private void replay(PlainOrder order, Review.Standing awaiting, Round.Purpose purpose) {
    for (int lane :
        failures(order, awaiting).map(failure -> failure.lane().lane()).distinct().toList()) {
      for (int count = 0;
          count < Review.REPLAYS && !review.isRed() && !runner.isCancelled();
          count++) {
        Optional<Failure> last =
            failures(order, awaiting)
                .filter(failure -> failure.lane().lane() == lane)
                .max(Comparator.comparingInt(failure -> failure.leadUp().size()));
        if (last.isPresent()) {
          if (count == 0) {
            runner.notice(
                "The plain run is green. Replaying "
                    + last.get().subject()
                    + (purpose == Round.Purpose.REPLAY ? "" : " beside its neighbours")
                    + ", to see whether its failure comes back");
          }
          run(Runner.Request.ofChains(purpose, lane, firstConditions(last.get(), purpose)));
        }
      }
    }
  }

  private static List<List<Job>> firstConditions(Failure failure, Round.Purpose purpose) {
    PlainOrder order = failure.lane().order();
    List<Job> own = failure.leadUp().stream().map(Attempt::job).toList();
    Stream<List<Job>> others =
        purpose == Round.Purpose.REPLAY
            ? Stream.empty()
            : failure.neighbours().stream()
                .map(theirs -> theirs.stream().map(Attempt::job).toList());
    return Stream.concat(
            Stream.of(own.isEmpty() ? List.of(Job.of(order.suites().getFirst(), order)) : own),
            others)
        .toList();
  }

  /** Whether a plain run on the locked clock would leave the question open. */
  private boolean needsRealTime(PlainOrder order) {
    return toCheck(order).anyMatch(Failure::onlyTheClockIsInDoubt)
        || (!review.isRed()
            && journal.rounds().stream()
                .flatMap(round -> round.attempts().stream())
                .anyMatch(
                    attempt -> attempt.job().order().equals(order) && attempt.report().overran()));
  }

  private void run(Runner.Request request) {
    journal.add(runner.run(request));
    review = new Review(plan, journal, rules);
  }

  private boolean isOver() {
    return review.hasLostACase() || runner.isCancelled();
  }

  /**
   * A run that is red for its messages alone must still not blame a case that its framework passes.
   */
  private Stream<Failure> toCheck(PlainOrder order) {
    return failures(order, Review.Standing.UNCHECKED)
        .filter(
            failure ->
                !review.isRed() || (failure.isSerious() && review.stillFails(failure.subject())));
  }

  private Stream<Failure> failures(PlainOrder order, Review.Standing standing) {
    return review.failures().stream()
        .filter(
            failure ->
                failure.lane().order().equals(order) && review.standingOf(failure) == standing);
  }

  static String names(List<String> ids) {
    return ids.getFirst() + (ids.size() > 1 ? " and " + (ids.size() - 1) + " more" : "");
  }
}

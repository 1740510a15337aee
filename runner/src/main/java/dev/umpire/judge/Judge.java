package dev.umpire.judge;

import dev.umpire.judge.accepted.Accepted;
import dev.umpire.judge.accepted.StaleLines;
import dev.umpire.judge.journal.Attempt;
import dev.umpire.judge.journal.Journal;
import dev.umpire.model.Capacity;
import dev.umpire.model.Finding;
import dev.umpire.model.Picked;
import dev.umpire.model.Reason;
import dev.umpire.model.RunResult;
import dev.umpire.model.Status;
import dev.umpire.model.SuiteNeed;
import dev.umpire.model.TestResult;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The one place where a run gets its verdict. It reads the plan, the journal and the rules alone.
 */
public final class Judge {
  private static final String NOT_CHECKED =
      "It was not checked against the plain run, as the run was red already.";
  private static final String PASSED_IN_PLACE =
      "It failed in another engine, but passed in its place in the plain order.";
  private static final String OVERRAN =
      "It passed on frames that took longer than they lasted, and was not run again in real time.";
  private static final String FLAKY =
      "It is flaky: it failed, then passed in the plain run, and does not fail steadily under its first conditions";

  /**
   * How the run ended.
   *
   * @param started milliseconds since the epoch
   * @param blocked why each test that a failed build step kept from running did not run
   */
  public record Ending(
      long started,
      double seconds,
      boolean interrupted,
      Capacity capacity,
      Map<String, String> blocked) {}

  private final RunPlan plan;
  private final Rules rules;
  private final Review review;
  private final Map<String, List<Failure>> failuresByTest = new HashMap<>();
  private final List<Failure> outside = new ArrayList<>();
  private final List<SuiteNeed> needs;
  private final List<String> notes;
  private final Set<String> ranOutOfMemory;

  private Judge(RunPlan plan, Journal journal, Rules rules) {
    this.plan = plan;
    this.rules = rules;
    review = new Review(plan, journal, rules);
    needs = review.needs();
    notes = new ArrayList<>(plan.notes());
    ranOutOfMemory =
        journal.rounds().stream()
            .flatMap(round -> round.attempts().stream())
            .filter(
                attempt ->
                    attempt.report().findings().stream()
                        .anyMatch(found -> found.kind() == Finding.Kind.OUT_OF_MEMORY))
            .map(Attempt::id)
            .collect(Collectors.toSet());
    for (Failure failure : review.failures()) {
      if (failure.attempt() != null) {
        failuresByTest.computeIfAbsent(failure.subject(), _ -> new ArrayList<>()).add(failure);
      } else if (review.standingOf(failure) != Review.Standing.OVERTURNED) {
        outside.add(failure);
      }
    }
  }

  public static Verdict verdict(RunPlan plan, Journal journal, Rules rules, Ending ending) {
    return new Judge(plan, journal, rules).verdict(journal, ending);
  }

  /** Adds what only all the tests together can show. A merge of shards ends here too. */
  public static RunResult ofTheWhole(RunResult result, Accepted accepted, boolean guarded) {
    return Guards.judge(result.adding(List.of(), StaleLines.notes(accepted, result)), guarded);
  }

  /**
   * The result of a test that is not to run, as it is unchanged or parked, or what it needs failed.
   */
  public static TestResult leftOut(
      Picked picked, Reason reason, String blockedBecause, Rules rules) {
    if (reason.runs() || !blockedBecause.isEmpty()) {
      return TestJudge.leftOut(picked, reason, Status.NOT_RUN, blockedBecause);
    }
    if (reason.why() == Reason.Why.UNCHANGED) {
      return TestJudge.leftOut(picked, reason, Status.UNCHANGED, "");
    }
    TestResult parked = TestJudge.leftOut(picked, reason, Status.UNREPAIRED, "");
    return rules.parkedTestsFail()
        ? parked.adding(about(parked, Finding.Kind.UNREPAIRED, whyParked(parked)))
        : parked;
  }

  private Verdict verdict(Journal journal, Ending ending) {
    List<TestResult> results = new ArrayList<>();
    Map<String, Proof> proofs = new HashMap<>();
    Map<String, String> finalFailures = new HashMap<>();
    Set<String> failedTogether = new HashSet<>();
    // Every selected test gets one result and one proof, so none can go unaccounted for.
    for (Picked picked : plan.tests()) {
      TestResult result = resultOf(picked, ending);
      results.add(result);
      proofs.put(picked.id(), proofOf(picked, result));
      failuresOf(picked.id()).stream()
          .filter(
              failure ->
                  !rules.strict()
                      && picked.test().layer().isSuite()
                      && review.standingOf(failure) == Review.Standing.FINAL)
          .forEach(
              failure -> {
                finalFailures.put(picked.id(), Findings.digest(failure.findings()));
                if (failure.leadUp().size() > 1
                    && review.takesOf(picked.id()).stream().filter(Take::failed).count() == 1) {
                  failedTogether.add(picked.id());
                }
              });
    }
    results.sort(Comparator.comparing(TestResult::layer).thenComparing(TestResult::id));
    var result =
        new RunResult(
            plan.project(),
            ending.started(),
            ending.seconds(),
            ending.interrupted(),
            plan.whole() && results.stream().noneMatch(each -> each.status() == Status.NOT_RUN),
            results,
            outsideFindings(),
            Findings.union(
                journal.rounds().stream()
                    .filter(round -> !round.isReplay())
                    .flatMap(round -> round.lanes().stream())
                    .map(lane -> rules.outside(lane).excused())
                    .toList()),
            notes,
            new RunResult.Standings(List.of(), List.of(), plan.excluded()),
            List.of(),
            ending.capacity(),
            plan.shard(),
            "");
    RunResult whole = ofTheWhole(result, rules.accepted(), plan.guarded());
    // A guard is judged only when every test runs.
    boolean guardFailed =
        whole.findings().stream().anyMatch(found -> found.kind() == Finding.Kind.GUARD);
    Set<String> owed =
        proofs.entrySet().stream()
            .filter(proof -> guardFailed || proof.getValue().kind() == Proof.Kind.UNPROVEN)
            .map(Map.Entry::getKey)
            .collect(Collectors.toSet());
    return new Verdict(whole, proofs, owed, needs, finalFailures, failedTogether);
  }

  private TestResult resultOf(Picked picked, Ending ending) {
    List<Take> takes = review.takesOf(picked.id());
    Reason reason = plan.reasons().getOrDefault(picked.id(), Reason.FULL);
    // One that ran only for the sake of a later suite is still left out, unless it failed.
    if (takes.isEmpty() || (!reason.runs() && !takes.getFirst().failed())) {
      TestResult result =
          leftOut(picked, reason, ending.blocked().getOrDefault(picked.id(), ""), rules);
      if (result.status() == Status.UNREPAIRED && result.findings().isEmpty()) {
        notes.add(result.id() + ": " + whyParked(result));
      }
      return result;
    }
    Take best = takes.getFirst();
    List<Failure> failures = failuresOf(picked.id());
    if (failures.isEmpty()
        || failures.stream()
            .allMatch(each -> review.standingOf(each) == Review.Standing.OVERTURNED)) {
      return passed(best, ending);
    }
    TestResult failed =
        takes.stream()
            .filter(Take::failed)
            .findFirst()
            .orElseThrow()
            .result()
            .after(
                failures.getFirst().leadUp().stream()
                    .map(Attempt::id)
                    .filter(id -> !id.equals(picked.id()))
                    .toList());
    if (anyStands(failures, Review.Standing.FLAKY)) {
      TestResult flaky = failed.adding(about(failed, Finding.Kind.FLAKY, FLAKY));
      return needsOf(picked.id()).isEmpty()
          ? flaky
          : flaky.noting(
              "It may have collided with a test in another engine, so from now on nothing runs beside it.");
    }
    if (anyStands(failures, Review.Standing.FINAL)) {
      return failed;
    }
    // Where nothing else is red, a failure that nobody has overturned must keep the run so.
    return !review.isRed()
        ? failed
        : best.failed() ? failed.noting(NOT_CHECKED) : best.result().noting(PASSED_IN_PLACE);
  }

  private TestResult passed(Take take, Ending ending) {
    TestResult result = take.result();
    for (SuiteNeed need : needsOf(result.id())) {
      result = result.noting(need.sentence());
    }
    if (ranOutOfMemory.contains(result.id())) {
      result = result.noting("It was run again alone, after running out of memory.");
    }
    if (!take.overran()) {
      return result;
    }
    return review.isRed() || ending.interrupted()
        ? result.noting(OVERRAN)
        : result.adding(about(result, Finding.Kind.TIMEOUT, OVERRAN));
  }

  private Proof proofOf(Picked picked, TestResult result) {
    Take take = review.takesOf(picked.id()).stream().findFirst().orElse(null);
    if (result.status() == Status.FAILED || result.status() == Status.UNREPAIRED) {
      return Proof.FAILED;
    }
    if (take == null || !result.status().ran()) {
      return result.status() == Status.UNCHANGED
          ? Proof.PASSED
          : Proof.unproven("it did not finish last time");
    }
    if (picked.test().needs().engine() && !outside.isEmpty()) {
      return Proof.unproven("its last run failed outside every test, and it may be the cause");
    }
    // What a suite leaks shows only when its engine exits in good order.
    if (picked.test().needs().engine() && !take.exitWasSeen()) {
      return Proof.unproven("its engine did not reach its end last time");
    }
    if (take.overran()
        || failuresOf(picked.id()).stream()
            .anyMatch(each -> review.standingOf(each) != Review.Standing.OVERTURNED)) {
      return Proof.unproven("its last pass was not checked against the plain run");
    }
    return result.cases().stream().anyMatch(each -> each.status() == Status.SKIPPED)
        ? Proof.SKIPPED
        : Proof.PASSED;
  }

  private List<Finding> outsideFindings() {
    List<Finding> findings = new ArrayList<>(plan.problems());
    findings.addAll(Findings.union(outside.stream().map(Failure::findings).toList()));
    if (anyStands(outside, Review.Standing.FLAKY)) {
      findings.add(
          Finding.of(
              Finding.Kind.FLAKY,
              "What the engine printed outside the tests is flaky: the plain run did not have it, and it does not come back steadily"));
    }
    return findings;
  }

  private boolean anyStands(List<Failure> failures, Review.Standing standing) {
    return failures.stream().anyMatch(failure -> review.standingOf(failure) == standing);
  }

  private List<Failure> failuresOf(String test) {
    return failuresByTest.getOrDefault(test, List.of());
  }

  private List<SuiteNeed> needsOf(String test) {
    return needs.stream().filter(need -> need.suite().equals(test)).toList();
  }

  private static String whyParked(TestResult test) {
    return "Not run: it is unrepaired, "
        + test.reason().detail()
        + ". --run-unrepaired-tests runs it.";
  }

  private static Finding about(TestResult test, Finding.Kind kind, String message) {
    return Finding.of(kind, message).at(test.file(), test.line()).ownedBy(test.id(), null, null);
  }
}

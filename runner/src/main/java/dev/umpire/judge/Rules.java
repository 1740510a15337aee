package dev.umpire.judge;

import dev.umpire.judge.accepted.Accepted;
import dev.umpire.judge.journal.Attempt;
import dev.umpire.judge.journal.JobReport;
import dev.umpire.judge.journal.LaneLog;
import dev.umpire.model.Finding;
import dev.umpire.model.Job;
import dev.umpire.model.Picked;
import dev.umpire.model.Reason;
import dev.umpire.model.TestResult;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/**
 * What the project and the user have said of how to judge.
 *
 * @param confirmedFailures a digest of each suite's failure that an earlier plain run had
 * @param strict whether every failure is final, as when an order is asked for to see what it breaks
 */
public record Rules(
    Accepted accepted,
    Waivers waivers,
    Map<String, String> confirmedFailures,
    int retries,
    boolean strict,
    boolean parkedTestsFail) {
  public static Rules of(Accepted accepted, Waivers waivers) {
    return new Rules(accepted, waivers, Map.of(), 0, false, true);
  }

  /** Judges the attempts that together make one go at the test. */
  public TestResult judge(
      Picked picked, Reason reason, List<Attempt> attempts, boolean unfinished) {
    TestJudge.Start start =
        attempts.stream()
            .min(Comparator.comparingDouble(Attempt::started))
            .map(first -> new TestJudge.Start(first.lane(), first.started()))
            .orElse(TestJudge.Start.NEVER);
    TestResult result =
        TestJudge.judge(
            picked,
            reason,
            start,
            attempts.stream().map(attempt -> reportOf(picked, attempt)).toList(),
            unfinished,
            accepted);
    return waivers.apply(picked, result);
  }

  /** A plain run runs all of a suite, though a shard or a rerun may have only part of it. */
  private static JobReport reportOf(Picked picked, Attempt attempt) {
    Job job = attempt.job();
    return job.order().isWhole(job) && !job.parts().equals(picked.parts())
        ? attempt.report().only(picked.parts())
        : attempt.report();
  }

  /** What one attempt holds against its test. */
  public List<Finding> against(Attempt attempt) {
    boolean unfinished = !attempt.finished() || !attempt.report().rest().isEmpty();
    return judge(attempt.job().picked(), Reason.FULL, List.of(attempt), unfinished).findings();
  }

  /** What an engine found at its start and its exit. */
  public Accepted.Sorted outside(LaneLog lane) {
    // A function that was given up on while it waited is never freed, which is no second fault.
    boolean gaveUpOnACase =
        lane.attempts().stream()
            .filter(attempt -> attempt.job().test().layer().isSuite())
            .flatMap(attempt -> attempt.report().findings().stream())
            .anyMatch(
                found ->
                    found.caseId() != null
                        && (found.kind() == Finding.Kind.TIMEOUT
                            || found.kind() == Finding.Kind.INVALID_TEST));
    return accepted.sort(
        lane.outside().stream()
            .filter(found -> !gaveUpOnACase || found.kind() != Finding.Kind.LEAK)
            .toList());
  }
}

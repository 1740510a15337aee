package dev.umpire.run.execution;

import static java.util.Objects.requireNonNull;

import dev.umpire.judge.Rules;
import dev.umpire.judge.journal.Attempt;
import dev.umpire.model.CaseResult;
import dev.umpire.model.Event;
import dev.umpire.model.Finding;
import dev.umpire.model.Picked;
import dev.umpire.model.Reason;
import dev.umpire.model.Status;
import dev.umpire.model.TestResult;
import dev.umpire.model.TestSpec;
import dev.umpire.report.Reporter;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Tells the reporters of each start and verdict as soon as it is known, and once. */
public final class Announcer {
  private final Audience audience;
  private final Rules rules;
  private final Map<String, Picked> planned = new HashMap<>();
  private final Map<String, Reason> reasons = new HashMap<>();
  private final Set<String> started = new HashSet<>();
  private final Map<String, Status> cases = new HashMap<>();
  private final Map<String, TestResult> told = new HashMap<>();

  public Announcer(Audience audience, Rules rules) {
    this.audience = audience;
    this.rules = rules;
  }

  /** For a run that only asks a question, and has no verdict to tell. */
  public static Announcer ofNotices(Consumer<String> notices, Rules rules) {
    return new Announcer(new Audience(List.of(Reporter.ofNotices(notices))), rules);
  }

  /** Any other test runs only for another's sake, and is not told of. */
  public void expect(Picked picked, Reason reason) {
    planned.put(picked.id(), picked);
    reasons.put(picked.id(), reason);
  }

  public void tell(Event event) {
    audience.tell(event);
  }

  /** Tells a verdict, unless that is what was told already. */
  public void judged(TestResult result) {
    TestResult before = told.put(result.id(), result);
    if (before == null
        || before.status() != result.status()
        || !before.evidence().notes().equals(result.evidence().notes())) {
      audience.tell(new Event.TestJudged(result));
    }
  }

  void started(TestSpec test, int lane) {
    if (planned.containsKey(test.id()) && started.add(test.id())) {
      audience.tell(new Event.TestStarted(test.id(), test.layer(), lane));
    }
  }

  void caseEnded(TestSpec test, CaseResult said, List<Finding> findings) {
    List<Finding> against = rules.accepted().sort(findings).against();
    // Such a case's verdict comes with its test's.
    if (rules.waivers().cover(said.id()) || (rules.retries() > 0 && !against.isEmpty())) {
      return;
    }
    CaseResult result =
        against.stream().allMatch(finding -> finding.caseId() == null)
            ? said
            : said.with(Status.FAILED);
    if (planned.containsKey(test.id()) && cases.putIfAbsent(result.id(), result.status()) == null) {
      audience.tell(new Event.CaseJudged(test.id(), result, against));
    }
  }

  /** A failure waits for the plain run or the retry that may overturn it. */
  void testEnded(List<Attempt> attempts) {
    Picked picked = planned.get(attempts.getFirst().id());
    if (picked != null && attempts.stream().noneMatch(attempt -> attempt.report().overran())) {
      TestResult result =
          rules.judge(picked, requireNonNull(reasons.get(picked.id())), attempts, false);
      if (result.status() != Status.FAILED
          || (!picked.test().layer().isSuite() && rules.retries() == 0)
          || result.findings().stream().anyMatch(finding -> finding.kind() == Finding.Kind.LOAD)) {
        judged(result);
      }
    }
  }
}

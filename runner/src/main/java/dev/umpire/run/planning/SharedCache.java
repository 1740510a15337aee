package dev.umpire.run.planning;

import static java.util.Objects.requireNonNull;

import dev.umpire.history.Fingerprint;
import dev.umpire.history.LastRun;
import dev.umpire.history.SharedPasses;
import dev.umpire.model.Layer;
import dev.umpire.model.Picked;
import dev.umpire.model.Reason;
import dev.umpire.model.TestResult;
import dev.umpire.plan.Planner;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Holds other machines' passes to the rules that the history's own are held to. */
final class SharedCache {
  /** Reasons that say only that this machine knows of no pass. A failure seen here stands. */
  private static final Set<Reason.Why> OPEN =
      Set.of(
          Reason.Why.NO_HISTORY,
          Reason.Why.STALE,
          Reason.Why.BINARY,
          Reason.Why.TESTDATA,
          Reason.Why.ENVIRONMENT,
          Reason.Why.ARGUMENT);

  private final SharedPasses passes;
  private final Planner planner;
  private final Set<String> passed = new HashSet<>();
  private final Set<String> failed = new HashSet<>();

  record Question(Picked picked, Fingerprints.Taken now) {
    String id() {
      return picked.test().id();
    }

    String key() {
      return now.fingerprint().digest();
    }
  }

  SharedCache(SharedPasses passes, Planner planner) {
    this.passes = passes;
    this.planner = planner;
  }

  /** New reasons for those tests that need not run after all. */
  Map<String, Reason> unchanged(List<Question> questions, Map<String, Reason> reasons) {
    // A build step's outputs are needed here, wherever else it passed.
    List<Question> open =
        questions.stream()
            .filter(
                each ->
                    each.picked().test().layer() != Layer.BUILD
                        && OPEN.contains(requireNonNull(reasons.get(each.id())).why()))
            .toList();
    Map<String, Long> found =
        passes.find(open.stream().map(Question::key).collect(Collectors.toSet()));
    Map<String, Reason> unchanged = new HashMap<>();
    for (Question each : open) {
      Long at = found.get(each.key());
      if (at != null) {
        Fingerprint inputs = each.now().fingerprint();
        Reason reason =
            planner.why(
                each.picked(),
                each.now().inputs(),
                inputs,
                new LastRun(at, inputs, "its pass is in the shared cache", 0, 0, 0));
        if (!reason.runs()) {
          unchanged.put(each.id(), reason);
        }
      }
    }
    return unchanged;
  }

  /** Takes note of what the history has just kept of a test. */
  void add(TestResult test, LastRun run) {
    if (test.layer() != Layer.BUILD && run.inputs() != null) {
      (run.passed() ? passed : failed).add(run.inputs().digest());
    }
  }

  void tell(long now) {
    passes.tell(passed, failed, now);
  }
}

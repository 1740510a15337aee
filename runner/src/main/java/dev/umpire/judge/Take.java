package dev.umpire.judge;

import dev.umpire.judge.journal.Attempt;
import dev.umpire.judge.journal.Journal;
import dev.umpire.judge.journal.LaneLog;
import dev.umpire.judge.journal.Round;
import dev.umpire.model.Picked;
import dev.umpire.model.Reason;
import dev.umpire.model.Status;
import dev.umpire.model.TestResult;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * One go at a whole test: its attempts in one round, which are several if it was split or its
 * engine was lost.
 */
record Take(Round round, List<Attempt> attempts, TestResult result) {
  /** Each test's takes by its id, the one nearest to the plain run first. */
  static Map<String, List<Take>> all(RunPlan plan, Journal journal, Rules rules) {
    Map<String, Picked> planned = new HashMap<>();
    plan.tests().forEach(picked -> planned.put(picked.id(), picked));
    Map<String, List<Take>> takes = new HashMap<>();
    for (Round round : journal.rounds()) {
      Map<String, List<Attempt>> byTest =
          round.isReplay()
              ? Map.of()
              : round.attempts().stream().collect(Collectors.groupingBy(Attempt::id));
      byTest.forEach(
          (id, attempts) -> {
            Picked picked = planned.get(id);
            if (picked != null) {
              List<Take> own = takes.computeIfAbsent(id, _ -> new ArrayList<>());
              if (round.purpose() == Round.Purpose.FIRST) {
                own.clear();
              }
              Reason reason = plan.reasons().getOrDefault(id, Reason.FULL);
              for (boolean repeated : List.of(false, true)) {
                of(
                        round,
                        attempts.stream()
                            .filter(each -> each.job().repeated() == repeated)
                            .toList(),
                        picked,
                        reason,
                        rules)
                    .ifPresent(take -> take.addTo(own));
              }
            }
          });
    }
    return takes;
  }

  private static Optional<Take> of(
      Round round, List<Attempt> attempts, Picked picked, Reason reason, Rules rules) {
    return attempts.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Take(
                round,
                attempts,
                rules.judge(picked, reason, attempts, round.unfinished().contains(picked.id()))));
  }

  private void addTo(List<Take> earlier) {
    if (round.purpose() == Round.Purpose.RETRY) {
      earlier.replaceAll(
          first -> new Take(first.round, first.attempts, Retries.after(first.result, result)));
    } else if (earlier.isEmpty() || result.status() != Status.NOT_RUN) {
      earlier.addFirst(this);
    }
  }

  boolean failed() {
    return result.status() == Status.FAILED;
  }

  boolean overran() {
    return attempts.stream().anyMatch(attempt -> attempt.report().overran());
  }

  LaneLog laneOf(Attempt attempt) {
    return round.lanes().stream()
        .filter(lane -> lane.lane() == attempt.lane())
        .findFirst()
        .orElseThrow();
  }

  boolean exitWasSeen() {
    return attempts.stream().allMatch(attempt -> laneOf(attempt).exitSeen());
  }
}

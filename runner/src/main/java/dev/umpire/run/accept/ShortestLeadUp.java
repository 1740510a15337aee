package dev.umpire.run.accept;

import dev.umpire.judge.journal.Round;
import dev.umpire.model.Picked;
import dev.umpire.model.PlainOrder;
import dev.umpire.model.SuiteNeed;
import dev.umpire.run.execution.Experiment;
import dev.umpire.run.execution.Runner;
import java.util.List;
import java.util.function.IntPredicate;

/** Narrows a need to follow all the earlier suites down to the fewest of them that will do. */
final class ShortestLeadUp {
  private ShortestLeadUp() {}

  static SuiteNeed of(SuiteNeed need, Experiment experiment) {
    PlainOrder order = experiment.orders().of(need.suite());
    int place = order.placeOf(need.suite());
    int passes = order.placeOf(need.earlier());
    IntPredicate passesFrom =
        from -> {
          List<Picked> suites = order.suites().subList(from, place + 1);
          Round round =
              experiment
                  .runner()
                  .run(
                      Runner.Request.ofChains(
                          Round.Purpose.REPLAY,
                          0,
                          List.of(experiment.orders().chain(order, suites, suites, false))));
          return round.unfinished().isEmpty()
              && round.attempts().stream()
                  .allMatch(
                      attempt ->
                          !attempt.id().equals(need.suite())
                              || experiment.rules().against(attempt).isEmpty())
              && round.lanes().stream()
                  .allMatch(lane -> experiment.rules().outside(lane).against().isEmpty());
        };
    // One that passes alone suffers from a suite that another deal put before it.
    if (need.kind() != SuiteNeed.Kind.FOLLOWS
        || passes < 0
        || place - passes < 2
        || passesFrom.test(place)) {
      return need;
    }
    for (int fails = place; fails - passes > 1; ) {
      int middle = (passes + fails) / 2;
      if (passesFrom.test(middle)) {
        passes = middle;
      } else {
        fails = middle;
      }
    }
    return new SuiteNeed(need.suite(), need.kind(), order.suites().get(passes).id());
  }
}

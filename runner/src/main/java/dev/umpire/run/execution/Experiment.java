package dev.umpire.run.execution;

import dev.umpire.judge.Rules;
import dev.umpire.model.SuiteNeed;
import dev.umpire.run.Plan;
import dev.umpire.run.planning.PlainOrders;
import dev.umpire.run.planning.Planning;
import java.util.List;
import java.util.function.Consumer;

/**
 * A runner for learning something of a plan's suites. Nothing is reported, and no history is kept.
 */
public record Experiment(PoolRunner runner, Rules rules, PlainOrders orders)
    implements AutoCloseable {
  /** Imports the project first, if that is due. */
  public static Experiment on(
      Plan plan, List<SuiteNeed> needs, Consumer<String> notices, Cancellation cancellation) {
    Rules rules = Rules.of(plan.accepted().accepted(), plan.waivers());
    Announcer announcer = Announcer.ofNotices(notices, rules);
    var runner = new PoolRunner(plan, rules, announcer, cancellation, System.nanoTime());
    try {
      new Prerequisites(
              plan, runner, new Planning(plan.workspace(), plan.drivers()), rules, announcer)
          .importIfDue();
      return new Experiment(runner, rules, new PlainOrders(plan, needs));
    } catch (RuntimeException e) {
      runner.close();
      throw e;
    }
  }

  @Override
  public void close() {
    runner.close();
  }
}

package dev.umpire.run.execution;

import dev.umpire.config.Flag;
import dev.umpire.config.Options;
import dev.umpire.judge.journal.Round;
import dev.umpire.model.Job;
import dev.umpire.model.Layer;
import dev.umpire.model.Picked;
import dev.umpire.model.TestSpec;
import dev.umpire.run.planning.PlainOrders;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Says how tests are to be run the first time, which is as fast as the command line allows. */
public final class FirstRound {
  private FirstRound() {}

  /**
   * The request that runs these tests.
   *
   * @param urgent the ids of suites that are to go ahead of the rest
   */
  public static Runner.Request of(
      List<Picked> tests, PlainOrders orders, Options options, Set<String> urgent) {
    List<Job> dealt = new ArrayList<>();
    Map<Object, List<Job>> chains = new LinkedHashMap<>();
    for (Job job : orders.jobs(tests)) {
      TestSpec test = job.test();
      if (options.has(Flag.ORDER) && test.layer() == Layer.SUITE) {
        add(job, chains.computeIfAbsent(job.order(), _ -> new ArrayList<>()), job.order().suites());
      } else if (options.has(Flag.ISOLATE) && test.layer() != Layer.COMMAND) {
        chains.put(test.id(), List.of(job));
      } else if (urgent.contains(test.id())
          && test.layer() == Layer.SUITE
          && !test.needs().window()
          && !isInABlock(job)) {
        add(job, chains.computeIfAbsent(job.order(), _ -> new ArrayList<>()), List.of());
      } else {
        dealt.add(job);
      }
    }
    return new Runner.Request(
        Round.Purpose.FIRST,
        0,
        dealt,
        List.copyOf(chains.values()),
        options.has(Flag.FAIL_FAST),
        "");
  }

  private static void add(Job job, List<Job> chain, List<Picked> load) {
    chain.add(chain.isEmpty() ? job.loading(load) : job);
  }

  private static boolean isInABlock(Job job) {
    return job.order().suites().stream()
        .skip(job.order().placeOf(job.test().id()))
        .limit(2)
        .anyMatch(suite -> job.order().isJoined(suite.id()));
  }
}

package dev.umpire.run.confirm;

import dev.umpire.judge.Review;
import dev.umpire.judge.Rules;
import dev.umpire.judge.RunPlan;
import dev.umpire.judge.journal.Journal;
import dev.umpire.judge.journal.Round;
import dev.umpire.model.Job;
import dev.umpire.model.Layer;
import dev.umpire.model.Picked;
import dev.umpire.run.execution.Runner;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Runs failed tests again under {@code --retries}, each time in new workers. */
public final class Retrier {
  private final RunPlan plan;
  private final Journal journal;
  private final Rules rules;
  private final Runner runner;
  private final Function<List<Picked>, List<Job>> jobs;
  private final Map<String, Integer> spent = new HashMap<>();

  public Retrier(
      RunPlan plan,
      Journal journal,
      Rules rules,
      Runner runner,
      Function<List<Picked>, List<Job>> jobs) {
    this.plan = plan;
    this.journal = journal;
    this.rules = rules;
    this.runner = runner;
    this.jobs = jobs;
  }

  /** Returns how the failures stand once no test is left that failed and has a retry to spend. */
  public Review retry() {
    while (true) {
      var review = new Review(plan, journal, rules);
      List<Picked> due =
          plan.tests().stream()
              .filter(
                  picked ->
                      spent.getOrDefault(picked.id(), 0) < rules.retries()
                          && picked.test().layer() != Layer.BUILD
                          && review.mayPassOnARetry(picked.id()))
              .toList();
      if (due.isEmpty() || runner.isCancelled()) {
        return review;
      }
      due.forEach(picked -> spent.merge(picked.id(), 1, Integer::sum));
      runner.notice("Retrying " + Confirmer.names(due.stream().map(Picked::id).toList()));
      journal.add(runner.run(Runner.Request.ofDealt(Round.Purpose.RETRY, jobs.apply(due), false)));
    }
  }
}

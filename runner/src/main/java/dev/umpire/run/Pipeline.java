package dev.umpire.run;

import static java.util.Objects.requireNonNull;

import dev.umpire.config.Flag;
import dev.umpire.config.Options;
import dev.umpire.godot.project.ResPaths;
import dev.umpire.history.Confirmed;
import dev.umpire.history.KeptNeed;
import dev.umpire.io.TextFiles;
import dev.umpire.judge.Guards;
import dev.umpire.judge.Judge;
import dev.umpire.judge.Review;
import dev.umpire.judge.Rules;
import dev.umpire.judge.RunPlan;
import dev.umpire.judge.Verdict;
import dev.umpire.judge.journal.Journal;
import dev.umpire.model.Capacity;
import dev.umpire.model.Event;
import dev.umpire.model.Finding;
import dev.umpire.model.Layer;
import dev.umpire.model.Picked;
import dev.umpire.model.Reason;
import dev.umpire.model.RunResult;
import dev.umpire.model.SuiteNeed;
import dev.umpire.model.UmpireException;
import dev.umpire.plan.Selection;
import dev.umpire.remote.Remote;
import dev.umpire.report.Reporter;
import dev.umpire.run.confirm.Confirmer;
import dev.umpire.run.confirm.Retrier;
import dev.umpire.run.coverage.CoverageDemands;
import dev.umpire.run.coverage.Measuring;
import dev.umpire.run.execution.Announcer;
import dev.umpire.run.execution.Audience;
import dev.umpire.run.execution.Cancellation;
import dev.umpire.run.execution.FirstRound;
import dev.umpire.run.execution.PoolRunner;
import dev.umpire.run.execution.Prerequisites;
import dev.umpire.run.planning.CodeDigest;
import dev.umpire.run.planning.Order;
import dev.umpire.run.planning.PlainOrders;
import dev.umpire.run.planning.Planning;
import dev.umpire.shard.Sharding;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One run: discover, select, plan, run, confirm, judge, record, report. */
public final class Pipeline {
  private final Options options;
  private final Audience audience;
  private final Cancellation cancellation;
  private final Optional<Sharding> sharding;
  private final long startedMillis = System.currentTimeMillis();
  private final long started = System.nanoTime();
  private final List<String> notes = new ArrayList<>();
  private final CoverageDemands demands;
  private final List<String> withoutProbes = new ArrayList<>();
  private Set<String> urgent = Set.of();

  public Pipeline(Options options, List<Reporter> reporters, Cancellation cancellation) {
    this.options = options;
    this.cancellation = cancellation;
    audience = new Audience(reporters);
    // A wrong value is refused before anything starts.
    var _ = Order.of(options);
    sharding = Sharding.of(options);
    demands = new CoverageDemands(options);
  }

  /** Has these suites run ahead of the rest. */
  public Pipeline startingWith(Set<String> ids) {
    urgent = ids;
    return this;
  }

  public RunResult run() {
    return run(Plan.forRun(options));
  }

  public RunResult run(Plan named) {
    try (audience) {
      Optional<RunResult> result = attempt(named);
      while (result.isEmpty()) {
        result =
            attempt(
                Plan.forRun(
                    named
                        .options()
                        .with(
                            Flag.COVERAGE_EXCLUDE,
                            Stream.concat(
                                    options.all(Flag.COVERAGE_EXCLUDE).stream(),
                                    withoutProbes.stream())
                                .toArray(String[]::new))));
      }
      audience.tell(new Event.RunFinished(result.get()));
      return result.get();
    }
  }

  /** Empty if a script with probes did not compile, so that its verdict may be their doing. */
  private Optional<RunResult> attempt(Plan named) {
    try (Remote remote = Remote.open(named.workspace())) {
      Plan plan = named.wrapping(remote::placed);
      Confirmed confirmed = Confirmed.read(plan.workspace().state(), options.project());
      var rules =
          new Rules(
              plan.accepted().accepted(),
              plan.waivers(),
              confirmed.failures(),
              options.count(Flag.RETRIES).orElse(0),
              options.has(Flag.ORDER),
              plan.workspace().config().choice("unrepaired", "fail", "warn").equals("fail"));
      var announcer = new Announcer(audience, rules);
      try (var runner = new PoolRunner(plan, rules, announcer, cancellation, started)) {
        var planning = new Planning(plan.workspace(), plan.drivers()).sharing(remote.passes());
        var measuring = new Measuring(plan.workspace());
        Verdict verdict =
            verdict(plan, new Means(runner, planning, measuring, rules, announcer, confirmed));
        List<String> suspects = measuring.suspects(verdict.result());
        if (!withoutProbes.containsAll(suspects) && !cancellation.isCancelled()) {
          withoutProbes.addAll(suspects);
          runner.notice(
              "Running again without the coverage of what did not compile: "
                  + ResPaths.fewOf(suspects));
          return Optional.empty();
        }
        verdict.result().tests().forEach(announcer::judged);
        remember(plan, confirmed, verdict);
        RunResult result =
            runner
                .pool()
                .finish(
                    demands.judge(
                        measuring.addTo(
                            planning.record(verdict), runner.coverage(), withoutProbes)),
                    plan.discovered())
                .adding(List.of(), notes)
                .adding(List.of(), remote.notes());
        return Optional.of(result);
      }
    }
  }

  /** Why a report is missing, if one is. */
  public Optional<UmpireException> reportFailure() {
    return audience.failure();
  }

  private record Means(
      PoolRunner runner,
      Planning planning,
      Measuring measuring,
      Rules rules,
      Announcer announcer,
      Confirmed confirmed) {}

  private Verdict verdict(Plan beforeBuilding, Means means) {
    var prerequisites =
        new Prerequisites(
            beforeBuilding, means.runner(), means.planning(), means.rules(), means.announcer());
    // Taken first, since a build or an import may write among the sources.
    String code = sharding.isPresent() ? CodeDigest.of(beforeBuilding) : "";
    Plan plan = prerequisites.build() ? beforeBuilding.again() : beforeBuilding;
    Optional<Sharding.Share> share = sharding.map(own -> own.share(plan.tests(), code));
    List<Picked> tests = share.map(Sharding.Share::tests).orElseGet(plan::tests);
    prerequisites.importIfDue();
    Map<String, Reason> reasons = new HashMap<>(means.planning().decide(tests));
    tests.forEach(
        picked ->
            reasons.computeIfPresent(
                picked.id(), (_, reason) -> means.measuring().reasonFor(picked.test(), reason)));
    prerequisites.steps().forEach((step, reason) -> reasons.put(step.id(), reason));
    Function<Picked, Reason> reasonOf = picked -> requireNonNull(reasons.get(picked.id()));
    List<Picked> all =
        Stream.concat(prerequisites.steps().keySet().stream(), tests.stream()).toList();
    Map<String, String> blocked =
        all.stream().collect(Collectors.toMap(Picked::id, prerequisites::blocked));
    Predicate<Picked> runs =
        picked -> reasonOf.apply(picked).runs() && prerequisites.blocked(picked).isEmpty();
    List<Picked> due = tests.stream().filter(runs).toList();

    means.planning().starting(due);
    var orders = new PlainOrders(plan, due.isEmpty() ? List.of() : needs(plan, means.confirmed()));
    Capacity capacity = means.runner().pool().size(due);
    announceStart(due, capacity);
    if (!orders.givenAWindow().isEmpty()) {
      means
          .runner()
          .notice(
              "A suite needs a window, so these run with one too: "
                  + String.join(", ", orders.givenAWindow()));
    }
    due.forEach(picked -> means.announcer().expect(picked, reasonOf.apply(picked)));
    all.stream()
        .filter(runs.negate())
        .forEach(
            picked ->
                means
                    .announcer()
                    .judged(
                        Judge.leftOut(
                            picked,
                            reasonOf.apply(picked),
                            prerequisites.blocked(picked),
                            means.rules())));

    RunPlan runPlan =
        runPlan(plan, all, reasons, orders, share.map(Sharding.Share::shard).orElse(null));
    Journal journal = prerequisites.journal();
    execute(runPlan, due, orders, journal, means);
    return Judge.verdict(
        runPlan,
        journal,
        means.rules(),
        new Judge.Ending(
            startedMillis,
            (System.nanoTime() - started) / 1e9,
            cancellation.isCancelled(),
            capacity,
            blocked));
  }

  /** A round that stopped at a failure is taken up again if the plain run overturns that. */
  private void execute(
      RunPlan plan, List<Picked> due, PlainOrders orders, Journal journal, Means means) {
    var retrier = new Retrier(plan, journal, means.rules(), means.runner(), orders::jobs);
    for (List<Picked> left = due; !left.isEmpty(); ) {
      journal.add(means.runner().run(FirstRound.of(left, orders, options, urgent)));
      var _ = retrier.retry();
      new Confirmer(
              plan,
              journal,
              means.rules(),
              means.runner(),
              orders::chain,
              Set.copyOf(means.confirmed().together()))
          .confirm();
      // The plain run may have met a chance failure of its own.
      Review review = retrier.retry();
      if (!options.has(Flag.FAIL_FAST) || cancellation.isCancelled()) {
        return;
      }
      if (review.isRed()) {
        notes.add("The run stopped at its first failure.");
        return;
      }
      List<Picked> unsettled =
          left.stream().filter(picked -> !review.isSettled(picked.id())).toList();
      left = unsettled.size() < left.size() ? unsettled : List.of();
    }
  }

  private static List<SuiteNeed> needs(Plan plan, Confirmed confirmed) {
    return Stream.concat(plan.accepted().needs().stream(), confirmed.needs().stream())
        .map(KeptNeed::need)
        .toList();
  }

  private void announceStart(List<Picked> due, Capacity capacity) {
    int cases = due.stream().mapToInt(picked -> Math.max(1, picked.parts().size())).sum();
    boolean streaming = due.size() == 1 || options.count(Flag.TEST_JOBS).orElse(0) == 1;
    audience.tell(
        new Event.RunStarted(options.project().toString(), due.size(), cases, capacity, streaming));
  }

  private RunPlan runPlan(
      Plan plan,
      List<Picked> all,
      Map<String, Reason> reasons,
      PlainOrders orders,
      RunResult.@Nullable Shard shard) {
    Selection selection = plan.selection();
    List<Finding> problems = new ArrayList<>(selection.problems());
    List<String> remarks = new ArrayList<>(plan.named().whole() ? plan.found().notes() : List.of());
    List<Picked> named = plan.named().picked();
    if (problems.isEmpty()
        && named.stream()
            .allMatch(
                step ->
                    step.test().layer() == Layer.BUILD
                        && !step.explicit()
                        && !options.has(Flag.LAYER))) {
      problems.add(
          Finding.of(
              Finding.Kind.NO_TESTS,
              "No test was found. Suites are looked for in the folders tests and test: umpire init writes a first one"));
    } else if (plan.tests().isEmpty() && options.has(Flag.FAILED)) {
      remarks.add("Nothing failed last time.");
    }
    boolean guarded =
        plan.discovered().stream().anyMatch(test -> test.labels().contains(Guards.LABEL));
    return new RunPlan(
        options.project().toString(),
        all,
        reasons,
        orders.all(),
        problems,
        remarks,
        selection.excluded(),
        selection.whole(),
        guarded,
        shard);
  }

  private void remember(Plan plan, Confirmed before, Verdict verdict) {
    // An order that was asked for is not the plain one, and says nothing of it.
    if (!options.has(Flag.ORDER)
        && !options.has(Flag.ISOLATE)
        && !before.after(verdict, options.project()).equals(before)) {
      try {
        Confirmed.update(
            plan.workspace().state(),
            options.project(),
            kept -> kept.after(verdict, options.project()));
      } catch (IOException e) {
        notes.add("What the plain run showed could not be kept: " + TextFiles.reason(e));
      }
    }
  }
}

package dev.umpire.run;

import static java.util.Objects.requireNonNull;

import dev.umpire.config.Flag;
import dev.umpire.config.Options;
import dev.umpire.godot.output.Leaks;
import dev.umpire.io.TextFiles;
import dev.umpire.judge.Accepted;
import dev.umpire.judge.Guards;
import dev.umpire.model.Capacity;
import dev.umpire.model.Event;
import dev.umpire.model.Finding;
import dev.umpire.model.Finding.Kind;
import dev.umpire.model.Picked;
import dev.umpire.model.Reason;
import dev.umpire.model.RunResult;
import dev.umpire.model.Status;
import dev.umpire.model.TestResult;
import dev.umpire.model.UmpireException;
import dev.umpire.plan.Selection;
import dev.umpire.remote.Remote;
import dev.umpire.report.Reporter;
import dev.umpire.run.pool.Pool;
import dev.umpire.shard.Sharding;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One run: discover, select, plan, schedule, execute, judge, record, report. */
public final class Pipeline {
  private final Options options;
  private final Audience audience;
  private final Optional<Sharding> sharding;
  private final long startedMillis = System.currentTimeMillis();
  private final long started = System.nanoTime();
  private final List<TestResult> results = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();
  private volatile @Nullable Attempts running;
  private volatile boolean interrupted;
  private Set<String> urgent = Set.of();

  public Pipeline(Options options, List<Reporter> reporters) {
    this.options = options;
    audience = new Audience(reporters);
    // A wrong value is refused before anything starts.
    var _ = Order.of(options);
    sharding = Sharding.of(options);
  }

  /** Has these suites run ahead of the rest. */
  public Pipeline startingWith(Set<String> ids) {
    urgent = ids;
    return this;
  }

  public RunResult run() {
    return run(plan -> plan);
  }

  /** Runs a changed plan: one with other drivers, say. */
  RunResult run(UnaryOperator<Plan> change) {
    return run(change.apply(Plan.forRun(options)));
  }

  /** Stops the run, from any thread. A second call kills its processes at once. */
  public void cancel() {
    interrupted = true;
    Optional.ofNullable(running).ifPresent(Attempts::cancel);
  }

  /** Why a report is missing, if one is. */
  public Optional<UmpireException> reportFailure() {
    return audience.failure();
  }

  public RunResult run(Plan plan) {
    try (audience;
        Remote remote = Remote.open(plan.workspace())) {
      return run(plan.wrapping(remote::placed), remote);
    }
  }

  private RunResult run(Plan first, Remote remote) {
    var attempts = new Attempts(first, audience, started);
    try (Pool opened = attempts.pool()) {
      running = attempts;
      if (interrupted) {
        attempts.cancel();
      }
      var planning = new Planning(first.workspace(), first.drivers()).sharing(remote.passes());
      var prerequisites = new Prerequisites(first, attempts, planning, this::judged);
      Plan plan = prerequisites.build() ? first.again() : first;
      Optional<Sharding.Share> share = sharding.map(own -> own.share(plan.tests()));
      List<Picked> tests = share.map(Sharding.Share::tests).orElseGet(plan::tests);
      prerequisites.importIfDue();

      Map<String, Reason> decided = planning.decide(tests);
      Function<Picked, Reason> reasons = picked -> requireNonNull(decided.get(picked.test().id()));
      Predicate<Picked> runs =
          picked -> prerequisites.leftOut(picked, reasons.apply(picked)).isEmpty();
      List<Picked> due = tests.stream().filter(runs).toList();
      planning.starting(due);
      Capacity capacity = opened.size(due);
      int cases = due.stream().mapToInt(picked -> Math.max(1, picked.parts().size())).sum();
      boolean streaming = due.size() == 1 || options.count(Flag.TEST_JOBS).orElse(0) == 1;
      audience.tell(
          new Event.RunStarted(
              plan.workspace().root().toString(), due.size(), cases, capacity, streaming));
      tests.forEach(
          picked -> prerequisites.leftOut(picked, reasons.apply(picked)).ifPresent(this::judged));
      execute(plan, attempts, due, reasons);

      RunResult verdict =
          verdict(plan, attempts, capacity, share.map(Sharding.Share::shard).orElse(null));
      RunResult result =
          opened
              .finish(planning.record(verdict), plan.discovered())
              .adding(List.of(), remote.notes());
      audience.tell(new Event.RunFinished(result));
      return result;
    }
  }

  private void execute(
      Plan plan, Attempts attempts, List<Picked> tests, Function<Picked, Reason> reasons) {
    var confirmer = new Confirmer(attempts, plan.workspace().state());
    List<CompletableFuture<Void>> told =
        new Execution(plan, attempts, confirmer, reasons)
            .start(tests, urgent).stream()
                .map(verdict -> verdict.thenAccept(this::judged))
                .toList();
    attempts.drain();
    told.forEach(CompletableFuture::join);
    try {
      confirmer.save();
    } catch (IOException e) {
      notes.add("What confirming learnt could not be kept: " + TextFiles.reason(e));
    }
  }

  private void judged(TestResult result) {
    results.add(result);
    audience.tell(new Event.TestJudged(result));
    Attempts attempts = requireNonNull(running);
    if (result.status() == Status.FAILED
        && options.has(Flag.FAIL_FAST)
        && !attempts.isCancelled()) {
      notes.add("The run stopped at its first failure.");
      attempts.cancel();
    }
  }

  private RunResult verdict(
      Plan plan, Attempts attempts, Capacity capacity, RunResult.@Nullable Shard shard) {
    Selection selection = plan.selection();
    Accepted.Sorted outside =
        plan.accepted()
            .sort(Leaks.withoutThoseOfAbandonedCases(attempts.outsideFindings(), results));
    List<Finding> findings = new ArrayList<>(selection.problems());
    findings.addAll(outside.against());
    if (plan.tests().isEmpty() && options.has(Flag.FAILED)) {
      notes.add("Nothing failed last time.");
    } else if (plan.tests().isEmpty()
        && findings.isEmpty()
        && selection.picked().stream()
            .noneMatch(step -> step.explicit() || options.has(Flag.LAYER))) {
      findings.add(
          Finding.of(
              Kind.NO_TESTS,
              "No test was found. Suites are looked for in the folders tests and test: umpire init writes a first one"));
    }
    if (selection.whole()) {
      notes.addAll(plan.notes());
    }
    boolean whole =
        selection.whole()
            && results.stream().noneMatch(result -> result.status() == Status.NOT_RUN);
    results.sort(Comparator.comparing(TestResult::layer).thenComparing(TestResult::id));
    var standings = new RunResult.Standings(List.of(), List.of(), selection.excluded());
    var result =
        new RunResult(
            plan.workspace().root().toString(),
            startedMillis,
            (System.nanoTime() - started) / 1e9,
            interrupted,
            whole,
            results,
            findings,
            outside.excused(),
            notes,
            standings,
            List.of(),
            capacity,
            shard,
            "");
    boolean guarded =
        plan.discovered().stream().anyMatch(test -> test.labels().contains(Guards.LABEL));
    return Guards.judge(
        result.adding(List.of(), StaleEntries.notes(plan.accepted(), result)), guarded);
  }
}

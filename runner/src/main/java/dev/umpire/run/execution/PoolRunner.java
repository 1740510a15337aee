package dev.umpire.run.execution;

import static java.util.Objects.requireNonNull;

import dev.umpire.config.Flag;
import dev.umpire.driver.Workspace;
import dev.umpire.judge.Findings;
import dev.umpire.judge.Rules;
import dev.umpire.judge.journal.Attempt;
import dev.umpire.judge.journal.LaneLog;
import dev.umpire.judge.journal.LaneRecorder;
import dev.umpire.judge.journal.Round;
import dev.umpire.model.Event;
import dev.umpire.model.Finding;
import dev.umpire.model.Job;
import dev.umpire.model.Picked;
import dev.umpire.model.Progress;
import dev.umpire.model.TestSpec;
import dev.umpire.process.Interrupts;
import dev.umpire.run.Plan;
import dev.umpire.run.coverage.CoverageLog;
import dev.umpire.run.pool.Pool;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs requests on the pool, and writes down what each lane says. */
public final class PoolRunner implements Runner, Pool.Observer, AutoCloseable {
  private final Plan plan;
  private final Workspace workspace;
  private final Rules rules;
  private final Announcer announcer;
  private final Cancellation cancellation;
  private final Interrupts.Registration listening;
  private final long started;
  private final Pool pool;
  private final Map<Integer, LaneRecorder> lanes = new TreeMap<>();
  // How many of each test's jobs have yet to run to their end.
  private final Map<String, Integer> jobsLeft = new HashMap<>();
  private final Map<String, List<Attempt>> attempts = new HashMap<>();
  private final Set<Integer> failedLanes = new HashSet<>();
  private Request request = Request.ofChains(Round.Purpose.FIRST, 0, List.of());
  private final CoverageLog coverage = new CoverageLog();
  private int jobCount;
  private boolean stopIsDue;
  private boolean mayStop;

  public PoolRunner(
      Plan plan, Rules rules, Announcer announcer, Cancellation cancellation, long startedNanos) {
    this.plan = plan;
    workspace = plan.workspace();
    this.rules = rules;
    this.announcer = announcer;
    this.cancellation = cancellation;
    started = startedNanos;
    pool = new Pool(workspace, plan.drivers(), this, startedNanos);
    listening = cancellation.onCancel(pool::cancel);
  }

  public CoverageLog coverage() {
    return coverage;
  }

  public Pool pool() {
    return pool;
  }

  @Override
  public Round run(Request next) {
    request = next;
    stopIsDue = false;
    mayStop = next.goesOnTo().isEmpty();
    lanes.clear();
    jobsLeft.clear();
    attempts.clear();
    Instant begun = Instant.now();
    List<Picked> tests =
        Stream.concat(next.dealt().stream(), next.chains().stream().flatMap(List::stream))
            .map(Job::picked)
            .toList();
    pool.size(tests);
    next.chains().forEach(chain -> pool.submitAlone(chain.stream().map(this::counted).toList()));
    pool.submit(
        next.dealt().stream()
            .flatMap(job -> pool.split(job.picked()).stream().map(job::withParts))
            .map(this::counted)
            .toList());
    ProjectSettingsGuard.around(plan, tests, this::notice, pool::drain);
    List<LaneLog> logs = lanes.values().stream().map(LaneRecorder::log).toList();
    jobsLeft.values().removeIf(left -> left <= 0);
    return new Round(
        next.purpose(), next.replayed(), logs, Set.copyOf(jobsLeft.keySet()), exposed(logs, begun));
  }

  @Override
  public boolean isCancelled() {
    return cancellation.isCancelled();
  }

  @Override
  public void notice(String text) {
    announcer.tell(new Event.Notice(text));
  }

  @Override
  public void laneOpened(int lane, Job like) {
    lanes.put(lane, new LaneRecorder(lane, like.order()));
  }

  @Override
  public void jobStarted(int lane, Job job) {
    coverage.jobStarted(lane, job.test());
    recorder(lane)
        .start(
            job,
            now(),
            (result, findings) -> {
              if (isHeard()) {
                announcer.caseEnded(job.test(), result, findings);
              }
            });
    if (isHeard()) {
      announcer.started(job.test(), lane);
    }
  }

  @Override
  public void progress(int lane, Progress progress) {
    coverage.hear(lane, progress);
    LaneRecorder recorder = recorder(lane);
    if (progress instanceof Progress.Output(String text) && isHeard()) {
      show(recorder.running().map(Job::test), lane, text);
    }
    recorder.hear(progress, now()).ifPresent(this::ended);
  }

  @Override
  public boolean laneClosed(int lane, boolean byItself) {
    recorder(lane).close(byItself, now()).ifPresent(attempt -> jobsLeft.put(attempt.id(), 1));
    LaneLog log = recorder(lane).log();
    return !failedLanes.contains(lane) && rules.outside(log).against().isEmpty();
  }

  @Override
  public void close() {
    listening.close();
    pool.close();
  }

  private void ended(Attempt attempt) {
    Job job = attempt.job();
    List<Finding> against = rules.against(attempt);
    if (!attempt.report().rest().isEmpty()) {
      pool.resume(attempt.lane(), job.withParts(attempt.report().rest()).loading(List.of()));
      jobsLeft.merge(attempt.id(), job.repeated() ? 1 : 0, Integer::sum);
    } else if (!job.repeated() || !job.order().isWhole(job)) {
      jobsLeft.merge(attempt.id(), -1, Integer::sum);
    }
    if (!against.isEmpty()) {
      failedLanes.add(attempt.lane());
      pool.failed(attempt.lane(), job, Findings.anySerious(against));
      stopIsDue = request.stopsAtFailure();
    }
    mayStop |= attempt.id().equals(request.goesOnTo()) && attempt.report().rest().isEmpty();
    if (stopIsDue && mayStop) {
      pool.stopRound();
    }
    if (request.purpose() == Round.Purpose.FIRST && !job.repeated()) {
      List<Attempt> own = attempts.computeIfAbsent(attempt.id(), _ -> new ArrayList<>());
      own.add(attempt);
      if (jobsLeft.getOrDefault(attempt.id(), 0) == 0) {
        announcer.testEnded(own);
      }
    }
  }

  /** Whether a neighbour matters takes a look at the disk, so it is asked only of failures. */
  private Set<String> exposed(List<LaneLog> logs, Instant begun) {
    if (logs.size() < 2 || failedLanes.stream().noneMatch(lanes::containsKey)) {
      return Set.of();
    }
    var neighbours = new Neighbours(workspace, begun);
    return logs.stream()
        .flatMap(lane -> lane.attempts().stream())
        .filter(
            attempt ->
                attempt.job().test().layer().isSuite()
                    && neighbours.couldDisturb(attempt.job().test(), rules.against(attempt)))
        .map(Attempt::id)
        .collect(Collectors.toSet());
  }

  private void show(Optional<TestSpec> test, int lane, String text) {
    if (test.filter(running -> !running.needs().engine()).isPresent()
        || workspace.options().has(Flag.PRINT_OUTPUT)) {
      announcer.tell(new Event.TestOutput(test.map(TestSpec::id).orElse("engine " + lane), text));
    }
  }

  /** A replay only says whether a failure comes back. */
  private boolean isHeard() {
    return request.purpose() == Round.Purpose.FIRST || request.purpose() == Round.Purpose.PLAIN;
  }

  private Job counted(Job job) {
    jobsLeft.merge(job.test().id(), 1, Integer::sum);
    return new Job(
        ++jobCount, job.test(), job.parts(), job.clock(), job.order(), job.loadFirst(), false);
  }

  private LaneRecorder recorder(int lane) {
    return requireNonNull(lanes.get(lane));
  }

  private double now() {
    return (System.nanoTime() - started) / 1e9;
  }
}

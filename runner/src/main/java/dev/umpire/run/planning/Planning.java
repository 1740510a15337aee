package dev.umpire.run.planning;

import static java.util.Objects.requireNonNull;

import dev.umpire.config.Flag;
import dev.umpire.config.Options;
import dev.umpire.driver.Driver;
import dev.umpire.driver.Workspace;
import dev.umpire.history.CaseHistory;
import dev.umpire.history.Fingerprint;
import dev.umpire.history.History;
import dev.umpire.history.LastRun;
import dev.umpire.history.SharedPasses;
import dev.umpire.history.Snapshot;
import dev.umpire.io.TextFiles;
import dev.umpire.judge.Verdict;
import dev.umpire.model.Layer;
import dev.umpire.model.Picked;
import dev.umpire.model.Reason;
import dev.umpire.model.RunResult;
import dev.umpire.model.TestResult;
import dev.umpire.model.TestSpec;
import dev.umpire.plan.Outcomes;
import dev.umpire.plan.Planner;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/** Asks the history why each test runs, and writes the run back to it. */
public final class Planning {
  private final Workspace workspace;
  private final Fingerprints fingerprints;
  private final History history;
  private final Planner planner;
  private final Map<String, Started> started = new HashMap<>();
  private @Nullable Map<String, LastRun> lastRuns;
  private @Nullable SharedCache shared;

  private record Started(
      TestSpec test, Snapshot files, CompletableFuture<Fingerprints.Taken> taken) {}

  public Planning(Workspace workspace, Map<String, Driver> drivers) {
    this.workspace = workspace;
    Options options = workspace.options();
    fingerprints = new Fingerprints(workspace, drivers);
    history = new History(workspace.state(), fingerprints.table());
    planner =
        new Planner(
            workspace.config().flag("incremental", false) || options.has(Flag.CHANGED_ONLY),
            options.has(Flag.FULL_TEST),
            options.has(Flag.RUN_UNREPAIRED_TESTS),
            System.currentTimeMillis());
  }

  /** Also goes by, and adds to, the passes of other machines. */
  public Planning sharing(Optional<SharedPasses> passes) {
    shared = passes.map(each -> new SharedCache(each, planner)).orElse(null);
    return this;
  }

  /**
   * Called for a stage's tests, after the build steps that they need have run. It writes nothing,
   * and reads nothing for a test that runs anyway.
   */
  public Map<String, Reason> decide(List<Picked> tests) {
    Snapshot files = fingerprints.snapshot();
    Map<String, Reason> reasons = new HashMap<>();
    List<SharedCache.Question> questions = new ArrayList<>();
    for (Picked picked : tests) {
      String id = picked.test().id();
      if (planner.runsAnyway(picked.test())) {
        reasons.put(id, new Reason(Reason.Why.FULL, ""));
      } else {
        // The history first: its inputs then keep their numbers, which spares renumbering them.
        LastRun last = lastRuns().get(id);
        Fingerprints.Taken now = fingerprints.of(picked.test(), files);
        reasons.put(id, planner.why(picked, now.inputs(), now.fingerprint(), last));
        questions.add(new SharedCache.Question(picked, now));
      }
    }
    if (shared != null) {
      reasons.putAll(shared.unchanged(questions, reasons));
    }
    return reasons;
  }

  /**
   * Called just before tests run, and after the import, which rewrites some of their inputs. It
   * takes their fingerprints in the background.
   */
  public void starting(List<Picked> tests) {
    try {
      // Made now, so that a run's own folder does not look like a change to the project.
      workspace.state().create();
      List<String> steps =
          tests.stream()
              .map(Picked::test)
              .filter(test -> test.layer() == Layer.BUILD)
              .map(TestSpec::id)
              .toList();
      if (!steps.isEmpty()) {
        history.update(
            planner.now(),
            runs -> steps.forEach(id -> runs.computeIfPresent(id, (_, last) -> unfinished(last))));
      }
    } catch (IOException e) {
      // Recording the run fails in the same way, and says so.
    }
    Snapshot files = fingerprints.snapshot();
    ExecutorService background =
        Executors.newSingleThreadExecutor(
            Thread.ofPlatform().daemon().name("fingerprints").factory());
    for (Picked picked : tests) {
      TestSpec test = picked.test();
      started.put(
          test.id(),
          new Started(
              test,
              files,
              CompletableFuture.supplyAsync(() -> fingerprints.of(test, files), background)));
    }
    background.shutdown();
  }

  /** Keeps what the run proved, and adds to its result how it stands against earlier runs. */
  public RunResult record(Verdict verdict) {
    RunResult result = verdict.result();
    var standings =
        new RunResult.Standings(
            new ArrayList<>(), new ArrayList<>(), result.standings().excluded());
    try {
      keep(verdict, standings);
      fingerprints.saveDigests();
      return result.withStandings(standings);
    } catch (IOException e) {
      return result.adding(
          List.of(), List.of("The history could not be kept: " + TextFiles.reason(e)));
    }
  }

  private void keep(Verdict verdict, RunResult.Standings standings) throws IOException {
    RunResult result = verdict.result();
    List<TestResult> ran = result.tests().stream().filter(test -> test.status().ran()).toList();
    List<TestResult> ranOrOwed =
        result.tests().stream()
            .filter(test -> test.status().ran() || verdict.owed().contains(test.id()))
            .toList();
    if (ranOrOwed.isEmpty()) {
      return;
    }
    long now = System.currentTimeMillis();
    Map<String, Outcomes.RanWith> ranWith = new HashMap<>();
    ran.forEach(
        test -> ranWith.put(test.id(), ranWith(started.get(test.id()), result.interrupted())));
    history.update(
        now,
        runs -> {
          for (TestResult test : ran) {
            LastRun last = runs.get(test.id());
            LastRun next =
                new Outcomes(now)
                    .after(
                        last,
                        test,
                        requireNonNull(verdict.proofs().get(test.id())),
                        requireNonNull(ranWith.get(test.id())));
            boolean wasFailing = last != null && !last.passed();
            if (next != null && next.passed() == wasFailing) {
              (wasFailing ? standings.repaired() : standings.newFailures()).add(test.id());
            }
            runs.compute(test.id(), (_, _) -> next);
            if (shared != null && next != null && next.at() == now) {
              shared.add(test, next);
            }
          }
        });
    if (shared != null && !result.interrupted()) {
      shared.tell(now);
    }
    CaseHistory.add(
        workspace.state(),
        ranOrOwed,
        verdict.owed(),
        test ->
            Optional.ofNullable(ranWith.get(test.id()))
                .map(Outcomes.RanWith::inputs)
                .map(Fingerprint::checksum)
                .orElse(""),
        now);
  }

  private Outcomes.RanWith ranWith(@Nullable Started start, boolean interrupted) {
    if (start == null) {
      return new Outcomes.RanWith(null, "its inputs were not taken last time");
    }
    if (interrupted && !start.taken().isDone()) {
      return new Outcomes.RanWith(null, "its last run was interrupted");
    }
    Fingerprints.Taken taken = start.taken().exceptionally(e -> null).join();
    if (taken == null || !taken.complete()) {
      return new Outcomes.RanWith(null, "its inputs were not known last time");
    }
    TestSpec test = start.test();
    Optional<String> disturbed = fingerprints.disturbed(test, taken.inputs(), start.files());
    if (disturbed.isPresent()) {
      return new Outcomes.RanWith(null, disturbed.get() + " changed during its last run");
    }
    // A build step's data is what it has made.
    Fingerprints.Taken kept =
        test.layer() == Layer.BUILD ? fingerprints.of(test, fingerprints.snapshot()) : taken;
    return new Outcomes.RanWith(kept.fingerprint(), "");
  }

  /** A build step that is killed half way leaves outputs that its earlier pass says nothing of. */
  private static LastRun unfinished(LastRun last) {
    return new LastRun(
        last.at(), null, "it did not finish last time", last.firstFailed(), last.failures(), 0);
  }

  private Map<String, LastRun> lastRuns() {
    if (lastRuns == null) {
      lastRuns = history.read();
    }
    return lastRuns;
  }
}

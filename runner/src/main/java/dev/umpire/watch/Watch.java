package dev.umpire.watch;

import dev.umpire.config.Options;
import dev.umpire.driver.suite.SpareEngine;
import dev.umpire.driver.suite.SuiteDriver;
import dev.umpire.history.CaseHistory;
import dev.umpire.model.Event;
import dev.umpire.model.Layer;
import dev.umpire.model.UmpireException;
import dev.umpire.process.Interrupts;
import dev.umpire.report.Reporter;
import dev.umpire.report.Reporters;
import dev.umpire.run.Pipeline;
import dev.umpire.run.Plan;
import dev.umpire.run.execution.Cancellation;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs the tests, and then again whatever each saved file reaches. */
public final class Watch {
  // An editor's save is several events, and a change of branch is many.
  private static final long QUIET_MILLIS = 20;

  private final Options asked;
  private final PrintStream out;
  private final BlockingQueue<Wish> wishes = new LinkedBlockingQueue<>();
  private Set<Path> writtenLastRun = Set.of();
  private Options options;
  private @Nullable SpareEngine spare;
  private final Cancellation cancellation = new Cancellation();
  private volatile boolean running;

  public Watch(Options options, PrintStream out) {
    asked = options;
    this.options = options;
    this.out = out;
  }

  /** Returns the exit code, once it is told to quit or is interrupted. */
  public int run() throws IOException {
    try (var _ = Interrupts.onInterrupt(this::interrupt);
        var _ = new SavedFiles(asked.project(), file -> wishes.add(new Wish.Saved(file, running)));
        var _ = new Keys(out, wishes::add)) {
      for (List<Wish> batch = List.of(new Wish.All());
          !batch.contains(new Wish.Quit());
          batch = nextWishes()) {
        try {
          serve(batch);
        } catch (UmpireException e) {
          out.println(e.getMessage() + "\n" + e.nextStep());
          idle();
        } catch (UncheckedIOException e) {
          out.println("A file could not be read, perhaps as it was being changed: " + e.getCause());
          idle();
        }
      }
    } finally {
      dropSpare();
    }
    return cancellation.isCancelled() ? 130 : 0;
  }

  private void serve(List<Wish> batch) {
    Set<Path> changed = new HashSet<>();
    Set<Path> writtenNow = new HashSet<>();
    boolean all = false;
    boolean guess = false;
    for (Wish wish : batch) {
      if (wish instanceof Wish.Saved(Path file, boolean duringRun)) {
        if (!duringRun || !isARunsOwn(file)) {
          changed.add(file);
        }
        if (duringRun) {
          writtenNow.add(file);
        }
        guess |= !duringRun;
        Optional.ofNullable(spare)
            .ifPresent(engine -> engine.hearOf(Affected.resPath(asked.project(), file)));
      } else if (wish instanceof Wish.Filter(String selection)) {
        options = selection.isEmpty() ? asked : asked.selecting(List.of(selection));
      }
      all |= wish instanceof Wish.All || wish instanceof Wish.Filter;
    }
    writtenLastRun = writtenNow;
    Plan whole = Plan.forRun(options);
    Set<String> failed = CaseHistory.read(whole.workspace().state()).failed();
    Set<String> wanted =
        new HashSet<>(changed.isEmpty() ? Set.of() : Affected.by(changed, whole, guess));
    if (batch.contains(new Wish.Failures())) {
      wanted.addAll(failed);
    }
    Plan plan = all ? whole : whole.narrowedTo(wanted);
    if (!all && plan.tests().isEmpty() && plan.selection().problems().isEmpty()) {
      if (guess || batch.contains(new Wish.Failures())) {
        out.println(guess ? "No test reaches what changed." : "Nothing is failing.");
      }
      return;
    }
    Set<String> urgent = new HashSet<>(Affected.saved(changed, plan));
    plan.narrowedTo(failed).tests().forEach(picked -> urgent.add(picked.test().id()));
    run(plan, urgent);
  }

  /** What an import writes, or a test each time that it runs, must not start runs without end. */
  private boolean isARunsOwn(Path file) {
    String name = file.toString();
    return name.endsWith(".import")
        || name.endsWith(".translation")
        || (writtenLastRun.contains(file) && !name.endsWith(".gd"));
  }

  private void run(Plan plan, Set<String> urgent) {
    SuiteDriver suites = plan.suites();
    suites.use(spare);
    Reporter importWatch =
        event -> {
          // An import rewrites the class cache, which the spare has already read.
          if (event instanceof Event.TestStarted(_, Layer layer, _) && layer == Layer.BUILD) {
            suites.use(null);
          }
        };
    var pipeline =
        new Pipeline(
            options,
            Stream.concat(Stream.of(importWatch), Reporters.forOptions(options, out).stream())
                .toList(),
            cancellation);
    running = true;
    try {
      pipeline.startingWith(urgent).run(plan);
      pipeline.reportFailure().ifPresent(failure -> out.println(failure.getMessage()));
    } finally {
      running = false;
      dropSpare();
    }
    if (!cancellation.isCancelled()) {
      spare = suites.spareFor(plan.discovered()).orElse(null);
      idle();
    }
  }

  private void idle() {
    out.println("\nWatching for changes.   " + Keys.HELP);
  }

  private List<Wish> nextWishes() {
    List<Wish> batch = new ArrayList<>();
    try {
      for (Wish wish = wishes.take();
          wish != null;
          wish = wishes.poll(QUIET_MILLIS, TimeUnit.MILLISECONDS)) {
        batch.add(wish);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      batch.add(new Wish.Quit());
    }
    return batch;
  }

  private void interrupt() {
    cancellation.cancel();
    wishes.add(new Wish.Quit());
  }

  private void dropSpare() {
    Optional.ofNullable(spare).ifPresent(SpareEngine::close);
    spare = null;
  }
}

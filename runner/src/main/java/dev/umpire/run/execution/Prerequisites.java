package dev.umpire.run.execution;

import static java.util.Objects.requireNonNull;

import dev.umpire.driver.importing.ImportDriver;
import dev.umpire.judge.Findings;
import dev.umpire.judge.Rules;
import dev.umpire.judge.journal.Journal;
import dev.umpire.judge.journal.Round;
import dev.umpire.model.Job;
import dev.umpire.model.Needs;
import dev.umpire.model.Picked;
import dev.umpire.model.PlainOrder;
import dev.umpire.model.Reason;
import dev.umpire.run.Plan;
import dev.umpire.run.planning.Planning;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Runs what tests need first: the build steps, then Godot's import. */
public final class Prerequisites {
  private static final String IMPORT = ImportDriver.NAME;

  private final Plan plan;
  private final Runner runner;
  private final Planning planning;
  private final Rules rules;
  private final Announcer announcer;
  private final Journal journal = new Journal();
  private final Map<Picked, Reason> steps = new LinkedHashMap<>();
  private final Set<String> done = new HashSet<>();
  private final Set<String> failed = new HashSet<>();
  private final Optional<Picked> importStep;
  private boolean imported;

  public Prerequisites(
      Plan plan, Runner runner, Planning planning, Rules rules, Announcer announcer) {
    this.plan = plan;
    this.runner = runner;
    this.planning = planning;
    this.rules = rules;
    this.announcer = announcer;
    importStep = plan.steps().stream().filter(step -> step.id().equals(IMPORT)).findFirst();
  }

  /** The run's journal, which begins with the steps. */
  public Journal journal() {
    return journal;
  }

  /** Each step that was due or was found unchanged, with why. */
  public Map<Picked, Reason> steps() {
    return steps;
  }

  /** Runs the selected build steps, each once those that it follows are done. True if any ran. */
  public boolean build() {
    boolean anyRan = false;
    List<Picked> left = new ArrayList<>(plan.steps());
    importStep.ifPresent(left::remove);
    while (!left.isEmpty()) {
      List<Picked> ready =
          left.stream().filter(step -> done.containsAll(step.test().needs().after())).toList();
      if (ready.isEmpty()) {
        // The selection refuses cycles, so what is left waits for the import.
        importIfDue();
        done.add(IMPORT);
      } else {
        left.removeAll(ready);
        anyRan |= run(ready, planning.decide(ready), planning::starting);
      }
    }
    return anyRan;
  }

  /** Imports the project, if the selection needs that and an import is due. */
  public void importIfDue() {
    if (importStep.isPresent()
        && !imported
        && plan.drivers().get(IMPORT) instanceof ImportDriver importer) {
      plan.workspace().godot();
      imported =
          importer.isDue() && run(List.of(importStep.get()), Map.of(IMPORT, Reason.FULL), _ -> {});
    }
  }

  /** Why it cannot run, if a step that it needs has failed; otherwise empty. */
  public String blocked(Picked picked) {
    Needs needs = picked.test().needs();
    return Stream.concat(needs.after().stream(), needs.engine() ? beforeEngines() : Stream.empty())
        .filter(failed::contains)
        .findFirst()
        .map(step -> step + " failed")
        .orElse("");
  }

  private Stream<String> beforeEngines() {
    return importStep.stream()
        .flatMap(step -> Stream.concat(step.test().needs().after().stream(), Stream.of(IMPORT)));
  }

  private boolean run(
      List<Picked> ready, Map<String, Reason> reasons, Consumer<List<Picked>> starting) {
    List<Picked> due = new ArrayList<>();
    for (Picked step : ready) {
      Reason reason = requireNonNull(reasons.get(step.id()));
      steps.put(step, reason);
      done.add(step.id());
      if (!blocked(step).isEmpty()) {
        failed.add(step.id());
      } else if (reason.runs()) {
        announcer.expect(step, reason);
        due.add(step);
      }
    }
    if (due.isEmpty()) {
      return false;
    }
    starting.accept(due);
    Round round =
        runner.run(
            Runner.Request.ofDealt(
                Round.Purpose.FIRST,
                due.stream().map(step -> Job.of(step, PlainOrder.NONE)).toList(),
                false));
    journal.add(round);
    failed.addAll(round.unfinished());
    // What an import only printed fails the run, but is no reason to run nothing.
    round.attempts().stream()
        .filter(attempt -> Findings.anySerious(rules.against(attempt)))
        .forEach(attempt -> failed.add(attempt.id()));
    plan.workspace().refresh();
    return true;
  }
}

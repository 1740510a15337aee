package dev.umpire.run;

import static java.util.Objects.requireNonNull;

import dev.umpire.config.Flag;
import dev.umpire.config.Options;
import dev.umpire.driver.Discovered;
import dev.umpire.driver.Driver;
import dev.umpire.driver.Workspace;
import dev.umpire.driver.build.BuildDriver;
import dev.umpire.driver.importing.ImportDriver;
import dev.umpire.history.AcceptedFile;
import dev.umpire.history.CaseHistory;
import dev.umpire.judge.Accepted;
import dev.umpire.model.Clock;
import dev.umpire.model.Finding;
import dev.umpire.model.Job;
import dev.umpire.model.Layer;
import dev.umpire.model.Picked;
import dev.umpire.model.TestSpec;
import dev.umpire.plan.Selection;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * What a command line would run, worked out from files alone.
 *
 * @param discovered every test of the project, selected or not
 * @param narrowing what made the selection from the one that the command line names
 */
public record Plan(
    Workspace workspace,
    Map<String, Driver> drivers,
    List<TestSpec> discovered,
    List<String> notes,
    Selection selection,
    UnaryOperator<Selection> narrowing,
    Accepted accepted) {

  public static Plan of(Options asked) {
    return of(asked, false);
  }

  /** For a run that is about to start, whose other groundwork goes on meanwhile. */
  public static Plan forRun(Options asked) {
    return of(asked, true);
  }

  private static Plan of(Options asked, boolean prepares) {
    Accepted accepted = AcceptedFile.read(asked.project());
    Options options = asked.has(Flag.ORDER) ? asked.with(Flag.ENGINES, "1") : asked;
    // Only a verbose engine names what leaked, which tells a new leak from an accepted one.
    var workspace = new Workspace(accepted.holdsLeaks() ? options.with(Flag.VERBOSE) : options);
    Map<String, Driver> drivers = Drivers.all(workspace);
    if (prepares) {
      Groundwork.begin(workspace, drivers.values());
    }
    Plan plan = discover(workspace, drivers, accepted);
    return asked.has(Flag.FAILED)
        ? plan.narrowedTo(CaseHistory.read(workspace.state()).failed())
        : plan;
  }

  public Options options() {
    return workspace.options();
  }

  /** What is selected, without the build steps. */
  public List<Picked> tests() {
    return selection.picked().stream()
        .filter(picked -> picked.test().layer() != Layer.BUILD)
        .toList();
  }

  /** Only these tests and cases, by id. */
  public Plan narrowedTo(Set<String> ids) {
    return narrowed(wider -> wider.narrowedTo(ids));
  }

  /** Tests with equal keys can share a worker. */
  List<Object> workerKey(TestSpec test, Clock clock) {
    return List.of(
        requireNonNull(drivers.get(test.driver())).workerKey(new Job(0, test, List.of(), clock)),
        test.needs().window());
  }

  Plan narrowed(UnaryOperator<Selection> further) {
    return new Plan(
        workspace,
        drivers,
        discovered,
        notes,
        further.apply(selection),
        named -> further.apply(narrowing.apply(named)),
        accepted);
  }

  /** With each driver wrapped, to watch or replace the way that its jobs run. */
  Plan wrapping(UnaryOperator<Driver> wrapper) {
    Map<String, Driver> wrapped = new LinkedHashMap<>(drivers);
    wrapped.replaceAll(
        (_, driver) -> driver instanceof ImportDriver ? driver : wrapper.apply(driver));
    return new Plan(workspace, wrapped, discovered, notes, selection, narrowing, accepted);
  }

  /** The plan for the files as they now are, which a build step may have added to. */
  Plan again() {
    return discover(workspace, drivers, accepted).narrowed(narrowing);
  }

  private static Plan discover(
      Workspace workspace, Map<String, Driver> drivers, Accepted accepted) {
    List<TestSpec> tests = new ArrayList<>();
    workspace
        .godotProject()
        .ifPresent(
            _ -> tests.add(ImportDriver.spec(BuildDriver.beforeEngines(workspace.config()))));
    List<Finding> problems = new ArrayList<>();
    List<String> notes = new ArrayList<>();
    for (Driver driver : drivers.values()) {
      Discovered found = driver.discover();
      tests.addAll(found.tests());
      problems.addAll(found.problems());
      notes.addAll(found.notes());
    }
    return new Plan(
        workspace,
        drivers,
        tests,
        notes,
        Selection.of(workspace.options(), tests, problems),
        UnaryOperator.identity(),
        accepted);
  }
}

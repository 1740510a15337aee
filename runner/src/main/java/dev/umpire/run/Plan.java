package dev.umpire.run;

import static java.util.Objects.requireNonNull;

import dev.umpire.config.Flag;
import dev.umpire.config.Options;
import dev.umpire.driver.Discovered;
import dev.umpire.driver.Driver;
import dev.umpire.driver.Workspace;
import dev.umpire.driver.build.BuildDriver;
import dev.umpire.driver.importing.ImportDriver;
import dev.umpire.driver.suite.SuiteDriver;
import dev.umpire.driver.suite.find.Suites;
import dev.umpire.history.AcceptedFile;
import dev.umpire.history.CaseHistory;
import dev.umpire.judge.Waivers;
import dev.umpire.model.Job;
import dev.umpire.model.Layer;
import dev.umpire.model.Picked;
import dev.umpire.model.TestSpec;
import dev.umpire.plan.Selection;
import dev.umpire.run.planning.Drivers;
import dev.umpire.run.planning.Groundwork;
import dev.umpire.run.planning.WaiverTables;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * What a command line would run, worked out from files alone.
 *
 * @param suites the driver of suites itself, whatever wraps it among the drivers
 * @param found every test of the project, selected or not
 * @param named all that the command line selects
 * @param narrowing what makes the selection from that, such as {@code --failed}
 */
public record Plan(
    Workspace workspace,
    Map<String, Driver> drivers,
    SuiteDriver suites,
    Discovered found,
    Selection named,
    UnaryOperator<Selection> narrowing,
    Selection selection,
    AcceptedFile accepted) {

  public static Plan of(Options asked) {
    return of(asked, false);
  }

  /** For a run that is about to start, whose other groundwork goes on meanwhile. */
  public static Plan forRun(Options asked) {
    return of(asked, true);
  }

  private static Plan of(Options asked, boolean prepares) {
    AcceptedFile accepted = AcceptedFile.read(asked.project());
    Options options = asked.has(Flag.ORDER) ? asked.with(Flag.ENGINES, "1") : asked;
    var workspace =
        new Workspace(accepted.accepted().needsLeaksNamed() ? options.with(Flag.VERBOSE) : options);
    Map<String, Driver> drivers = Drivers.all(workspace);
    if (prepares) {
      Groundwork.begin(workspace, drivers.values());
    }
    Plan plan =
        discover(
            workspace, drivers, (SuiteDriver) requireNonNull(drivers.get(Suites.DRIVER)), accepted);
    return asked.has(Flag.FAILED)
        ? plan.narrowedTo(CaseHistory.read(workspace.state()).failed())
        : plan;
  }

  public Options options() {
    return workspace.options();
  }

  public List<TestSpec> discovered() {
    return found.tests();
  }

  public Waivers waivers() {
    return WaiverTables.read(workspace.config(), discovered());
  }

  /** What is selected, without the build steps. */
  public List<Picked> tests() {
    return selection.picked().stream()
        .filter(picked -> picked.test().layer() != Layer.BUILD)
        .toList();
  }

  /** The build steps that they need, the import among them. */
  public List<Picked> steps() {
    return selection.picked().stream()
        .filter(picked -> picked.test().layer() == Layer.BUILD)
        .toList();
  }

  /** Only these tests and cases, by id. */
  public Plan narrowedTo(Set<String> ids) {
    return narrowed(wider -> wider.narrowedTo(ids));
  }

  /** Tests with equal keys can share a worker. */
  public List<Object> workerKey(TestSpec test) {
    return List.of(
        requireNonNull(drivers.get(test.driver()))
            .workerKey(new Job(0, test, List.of(), test.needs().clock())),
        test.needs().window());
  }

  /** With each driver wrapped, to watch or replace the way that its jobs run. */
  Plan wrapping(UnaryOperator<Driver> wrapper) {
    Map<String, Driver> wrapped = new LinkedHashMap<>(drivers);
    wrapped.replaceAll(
        (_, driver) -> driver instanceof ImportDriver ? driver : wrapper.apply(driver));
    return new Plan(workspace, wrapped, suites, found, named, narrowing, selection, accepted);
  }

  /** The plan for the files as they now are, which a build step may have added to. */
  Plan again() {
    return discover(workspace, drivers, suites, accepted).narrowed(narrowing);
  }

  private Plan narrowed(UnaryOperator<Selection> further) {
    return new Plan(
        workspace,
        drivers,
        suites,
        found,
        named,
        all -> further.apply(narrowing.apply(all)),
        further.apply(selection),
        accepted);
  }

  private static Plan discover(
      Workspace workspace, Map<String, Driver> drivers, SuiteDriver suites, AcceptedFile accepted) {
    var all = new Discovered(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    workspace
        .godotProject()
        .ifPresent(
            _ -> all.tests().add(ImportDriver.spec(BuildDriver.beforeEngines(workspace.config()))));
    for (Driver driver : drivers.values()) {
      Discovered own = driver.discover();
      all.tests().addAll(own.tests());
      all.problems().addAll(own.problems());
      all.notes().addAll(own.notes());
    }
    Selection named = Selection.of(workspace.options(), all.tests(), all.problems());
    return new Plan(
        workspace, drivers, suites, all, named, UnaryOperator.identity(), named, accepted);
  }
}

package dev.umpire.driver.suite;

import static java.util.Objects.requireNonNull;

import dev.umpire.config.Flag;
import dev.umpire.driver.Discovered;
import dev.umpire.driver.Driver;
import dev.umpire.driver.Lane;
import dev.umpire.driver.Worker;
import dev.umpire.driver.Workspace;
import dev.umpire.driver.suite.find.GutConfig;
import dev.umpire.driver.suite.find.Suite;
import dev.umpire.driver.suite.find.Suites;
import dev.umpire.godot.project.GodotProject;
import dev.umpire.godot.project.ResPaths;
import dev.umpire.godot.reach.Reach;
import dev.umpire.godot.snapshot.Snapshots;
import dev.umpire.model.Inputs;
import dev.umpire.model.Job;
import dev.umpire.model.Layer;
import dev.umpire.model.Picked;
import dev.umpire.model.SuiteNeed;
import dev.umpire.model.TestSpec;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Runs gdUnit4, GUT and UmpireTest suites on engines that stay up and pull work. */
public final class SuiteDriver implements Driver {
  private final Workspace workspace;
  private final LockedClock clock;
  private @Nullable Suites suites;

  private @Nullable SpareEngine spare;

  public SuiteDriver(Workspace workspace) {
    this.workspace = workspace;
    clock = new LockedClock(workspace);
  }

  @Override
  public String name() {
    return Suites.DRIVER;
  }

  @Override
  public void prepare() {
    if (workspace.godotProject().isPresent() && !workspace.options().has(Flag.CHANGED_ONLY)) {
      var _ = clock.known();
    }
  }

  @Override
  public Discovered discover() {
    suites = Suites.find(workspace);
    return suites.discovered();
  }

  @Override
  public Inputs inputs(TestSpec test) {
    GodotProject project = workspace.godotProject().orElseThrow();
    Reach reach = Reach.of(project);
    List<String> roots = new ArrayList<>(List.of(test.id()));
    if (workspace.options().has(Flag.GUT_CONFIG)
        && GutConfig.pathOf(workspace).startsWith(ResPaths.ROOT)) {
      roots.add(GutConfig.pathOf(workspace));
    }
    if (test.layer() != Layer.SUITE) {
      roots.addAll(reach.mainScene());
      project.files().stream().filter(file -> file.endsWith("/umpire_game.gd")).forEach(roots::add);
    }
    return Snapshots.among(
        reach.inputs(roots, workspace.options().passThrough()), project, test.id());
  }

  @Override
  public String workerKey(Job job) {
    return String.join(
        "/",
        name(),
        suiteOf(job).framework().name(),
        job.test().layer().name(),
        clock.locks(job) ? "locked" : "ordinary");
  }

  @Override
  public int batchLimit() {
    return Integer.MAX_VALUE;
  }

  @Override
  public Worker open(Lane lane, Job first) {

    return new SuiteWorker(
        workspace,
        lane,
        new WorkerOrders(workspace, lane, clock, suiteOf(first).framework(), first),
        new SuiteLimits(workspace.options(), workspace.forecast().times()),
        spare);
  }

  /** Suites of one framework, as its own command line would run them. */
  public List<Picked> inFrameworkOrder(List<Picked> some) {
    Comparator<String> order =
        switch (requireNonNull(suites).suite(some.getFirst().id()).framework()) {
          case GDUNIT -> FrameworkOrder.ofGdUnit(workspace.godotProject().orElseThrow());
          case GUT -> FrameworkOrder.ofGut(GutConfig.of(workspace));
          case UMPIRE -> Comparator.naturalOrder();
        };
    return some.stream().sorted(Comparator.comparing(Picked::id, order)).toList();
  }

  /** What the scripts of these suites, which are in order, show that they need. */
  public List<SuiteNeed> needsOf(List<Picked> ordered) {
    return SharedFiles.needsOf(
        ordered.stream().map(Picked::id).toList(), workspace.godotProject().orElseThrow());
  }

  /** Whether one of these suites can save {@code project.godot}. */
  public boolean canSaveTheSettings(List<String> ids) {
    return !ids.isEmpty()
        && SharedFiles.savesTheSettings(ids, workspace.godotProject().orElseThrow());
  }

  /** Starts an engine of the kind that most of these tests would use, for a later run. */
  public Optional<SpareEngine> spareFor(List<TestSpec> tests) {
    return tests.stream()
        .filter(test -> test.layer().isSuite() && !test.needs().window())
        .map(test -> new Job(0, test, List.of(), test.needs().clock()))
        .collect(Collectors.groupingBy(this::workerKey))
        .values()
        .stream()
        .max(Comparator.comparingInt(List::size))
        .map(
            jobs ->
                new SpareEngine(
                    workspace, clock, suiteOf(jobs.getFirst()).framework(), jobs.getFirst()));
  }

  /** Offers this run's workers an engine that is already up. */
  public void use(@Nullable SpareEngine spare) {
    this.spare = spare;
  }

  private Suite suiteOf(Job job) {
    return requireNonNull(suites).suite(job.test().id());
  }
}

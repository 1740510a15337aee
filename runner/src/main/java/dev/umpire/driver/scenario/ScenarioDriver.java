package dev.umpire.driver.scenario;

import static java.util.Objects.requireNonNull;

import dev.umpire.config.ConfigTable;
import dev.umpire.driver.Discovered;
import dev.umpire.driver.Driver;
import dev.umpire.driver.Lane;
import dev.umpire.driver.Worker;
import dev.umpire.driver.Workspace;
import dev.umpire.driver.scenario.godot.GodotPlatform;
import dev.umpire.driver.scenario.jvm.JvmPlatform;
import dev.umpire.driver.scenario.role.Platform;
import dev.umpire.driver.scenario.role.Scenario;
import dev.umpire.io.Json;
import dev.umpire.model.Finding;
import dev.umpire.model.Inputs;
import dev.umpire.model.Job;
import dev.umpire.model.TestSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Runs scenarios: a real server and real clients, kept in step. */
public final class ScenarioDriver implements Driver {
  private final Workspace workspace;
  private final Map<String, Scenario> scenarios = new ConcurrentHashMap<>();

  public ScenarioDriver(Workspace workspace) {
    this.workspace = workspace;
  }

  @Override
  public String name() {
    return Scenario.DRIVER;
  }

  @Override
  public Discovered discover() {
    ConfigTable table = Settings.of(workspace).table();
    List<Platform> platforms = new ArrayList<>(List.of(new GodotPlatform(workspace, table)));
    if (workspace.config().keys().contains("jvm")) {
      platforms.add(new JvmPlatform(workspace, table.texts("locks")));
    }
    scenarios.clear();
    List<TestSpec> tests = new ArrayList<>();
    List<Finding> problems = new ArrayList<>();
    for (Platform platform : platforms) {
      Platform.Found found = platform.discover();
      problems.addAll(found.problems());
      for (Scenario scenario : found.scenarios()) {
        TestSpec test = scenario.test();
        Optional<String> problem = nameProblem(test.id());
        if (problem.isPresent()) {
          problems.add(
              Finding.of(Finding.Kind.INVALID_TEST, problem.get()).at(test.file(), test.line()));
        } else {
          scenarios.put(test.id(), scenario);
          tests.add(test);
        }
      }
    }
    return new Discovered(tests, problems);
  }

  @Override
  public Inputs inputs(TestSpec test) {
    Scenario scenario = scenarioOf(test);
    return scenario.platform().inputs(scenario);
  }

  @Override
  public String workerKey(Job job) {
    return name() + " " + scenarioOf(job.test()).platform().getClass().getSimpleName();
  }

  @Override
  public Worker open(Lane lane, Job first) {
    Platform platform = scenarioOf(first.test()).platform();
    return new ScenarioWorker(lane, Settings.of(workspace), platform, this::scenarioOf);
  }

  private Scenario scenarioOf(TestSpec test) {
    return requireNonNull(scenarios.get(test.id()));
  }

  private Optional<String> nameProblem(String name) {
    if (name.isBlank() || name.matches("(?s).*[,:\\p{Cntrl}].*")) {
      return Optional.of(
          "A scenario cannot be named " + Json.line(name) + ", which no selection could name");
    }
    return Optional.ofNullable(scenarios.get(name))
        .map(first -> "The scenario in " + first.test().file() + " is named " + name + " too");
  }
}

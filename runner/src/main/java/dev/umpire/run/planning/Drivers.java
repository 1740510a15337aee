package dev.umpire.run.planning;

import dev.umpire.driver.Driver;
import dev.umpire.driver.Workspace;
import dev.umpire.driver.build.BuildDriver;
import dev.umpire.driver.command.CommandDriver;
import dev.umpire.driver.importing.ImportDriver;
import dev.umpire.driver.scenario.ScenarioDriver;
import dev.umpire.driver.scene.SceneDriver;
import dev.umpire.driver.suite.SuiteDriver;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;

/** Every kind of test. */
public final class Drivers {
  private Drivers() {}

  public static Map<String, Driver> all(Workspace workspace) {
    Map<String, Driver> drivers = new LinkedHashMap<>();
    Stream.of(
            new BuildDriver(workspace),
            new ImportDriver(workspace),
            new CommandDriver(workspace),
            new SuiteDriver(workspace),
            new SceneDriver(workspace),
            new ScenarioDriver(workspace))
        .forEach(driver -> drivers.put(driver.name(), driver));
    return drivers;
  }
}

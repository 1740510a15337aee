package dev.umpire.driver.scenario.role;

import dev.umpire.driver.Lane;
import dev.umpire.driver.engine.EngineProcess;
import dev.umpire.model.EngineMessage;
import dev.umpire.model.Finding;
import dev.umpire.model.Inputs;
import java.util.List;
import java.util.Set;

/** An engine that scenarios can be written for. */
public interface Platform {
  /** Finds its scenarios by reading files. */
  Found discover();

  Inputs inputs(Scenario scenario);

  Started start(Lane lane, RoleSpec spec, EngineProcess.Listener listener);

  /** Whether the error ended a function of the scenario without the role's noticing. */
  boolean cutsShort(Scenario scenario, EngineMessage message);

  /** Whether its server takes the {@code killed} command, which a game's own library may not. */
  default boolean hearsOfKills() {
    return false;
  }

  /** A note for each snapshot of a scenario that passed, and took only these files. */
  default List<String> staleSnapshots(Scenario scenario, Set<String> taken) {
    return List.of();
  }

  record Found(List<Scenario> scenarios, List<Finding> problems) {}
}

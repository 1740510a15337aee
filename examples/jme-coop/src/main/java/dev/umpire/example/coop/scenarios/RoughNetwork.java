package dev.umpire.example.coop.scenarios;

import static dev.umpire.example.coop.scenarios.SharedCoin.client;
import static dev.umpire.example.coop.scenarios.SharedCoin.server;

import com.jme3.math.Vector3f;
import dev.umpire.example.coop.Player;
import dev.umpire.scenario.Network;
import dev.umpire.scenario.Scenario;
import dev.umpire.scenario.ScenarioBuilder;
import dev.umpire.scenario.ScenarioOptions;
import java.time.Duration;
import java.util.Map;
import java.util.Set;

/** A score outlasts a bad link and a crash. This one is registered in META-INF/services. */
public final class RoughNetwork implements Scenario {
  @Override
  public void configure(ScenarioOptions options) {
    options.clients("Ada", "Bo");
  }

  @Override
  public void define(ScenarioBuilder s) {
    Network rough =
        Network.delayed(Duration.ofMillis(60)).jitter(Duration.ofMillis(40)).loss(0.3).seed(7);
    s.network("Ada", rough)
        .server("drop a coin under Ada", c -> server(c).dropCoin(Vector3f.ZERO))
        .client("Ada", "grab it", b -> b.click("Grab"))
        .sync("Ada sees her point", "Ada", c -> Map.of("Ada", 1), c -> client(c).scores())
        .joinLate("Bo")
        .kill("Ada")
        .serverWaitUntil("Ada has gone", c -> !c.players(Player.class).containsKey("Ada"))
        .sync("Bo is alone", "Bo", c -> Set.of("Bo"), c -> client(c).playersInScene())
        .network("Ada", Network.perfect())
        .rejoin("Ada")
        .syncAll("her point is kept", c -> Map.of("Ada", 1, "Bo", 0), c -> client(c).scores());
  }
}

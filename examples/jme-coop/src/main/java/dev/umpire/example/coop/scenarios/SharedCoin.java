package dev.umpire.example.coop.scenarios;

import static java.util.Objects.requireNonNull;

import com.jme3.math.Vector3f;
import dev.umpire.example.coop.CoopClient;
import dev.umpire.example.coop.CoopServer;
import dev.umpire.example.coop.Player;
import dev.umpire.scenario.Context;
import dev.umpire.scenario.RegisterScenario;
import dev.umpire.scenario.Scenario;
import dev.umpire.scenario.ScenarioBuilder;
import dev.umpire.scenario.ScenarioOptions;
import java.util.Map;

/** One player takes a coin, and the other sees it happen. */
@RegisterScenario(name = "shared-coin", group = "coop", tags = "smoke")
public final class SharedCoin implements Scenario {
  private static final Vector3f COIN = new Vector3f(3, 0, 4);

  @Override
  public void configure(ScenarioOptions options) {
    options.clients("Ada", "Bo");
  }

  @Override
  public void define(ScenarioBuilder s) {
    s.server("drop a coin", c -> server(c).dropCoin(COIN))
        .syncAll("all see the coin", c -> server(c).coinCount(), c -> client(c).coinCount())
        .client("Ada", "walk to it", b -> b.step(c -> client(c).walkTo(COIN)))
        .serverWaitUntil("Ada is there", c -> ada(c).position().distance(COIN) < 0.01)
        .client("Ada", "grab it", b -> b.click("text:Grab*").waitText("Score", "Coins: 1"))
        .serverWaitUntil("the coin is gone", c -> server(c).coinCount() == 0)
        .syncAll("all see the scores", c -> server(c).scores(), c -> client(c).scores())
        .fetchOn("Bo", "x", "where Ada stands", c -> ada(c).position().x)
        .client(
            "Bo",
            "sees her there, with the point",
            b ->
                b.checkEquals("scores", Map.of("Ada", 1, "Bo", 0), c -> client(c).scores())
                    .check("her place", c -> Math.abs(seenX(c) - fetchedX(c)) < 0.1))
        .client("Bo", "has none to grab", b -> b.checkEnabled("Grab", false).checkHidden("Chat"))
        .client("Bo", "says so", b -> b.type("Message", "Save me one!").click("Send"))
        .allClients("read it", b -> b.waitFor("Chat").checkText("Chat", "Bo: Save me one!"));
  }

  private static float seenX(Context c) {
    return client(c).positionOf("Ada").x;
  }

  private static float fetchedX(Context c) {
    return requireNonNull(c.get("x", Float.class));
  }

  private static Player ada(Context c) {
    return c.player("Ada", Player.class);
  }

  static CoopServer server(Context c) {
    return c.server(CoopServer.class);
  }

  static CoopClient client(Context c) {
    return c.client(CoopClient.class);
  }
}

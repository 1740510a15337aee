package dev.umpire.example.coop.scenarios;

import dev.umpire.example.coop.CoopClient;
import dev.umpire.scenario.ClientHost;
import dev.umpire.scenario.Role;
import dev.umpire.scenario.Widget;
import java.util.List;

/** The game's client under Umpire. */
public final class TestClient extends CoopClient implements ClientHost {
  private final Role role = Role.client(this);

  public static void main(String[] arguments) {
    new TestClient().run();
  }

  @Override
  public List<? extends Widget> widgets() {
    return hud().rows().stream().map(row -> new HudWidget(hud(), row)).toList();
  }

  @Override
  public void simpleUpdate(float seconds) {
    role.tick();
  }
}

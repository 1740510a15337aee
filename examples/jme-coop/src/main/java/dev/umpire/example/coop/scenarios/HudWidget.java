package dev.umpire.example.coop.scenarios;

import com.jme3.input.KeyInput;
import com.jme3.input.MouseInput;
import com.jme3.input.event.KeyInputEvent;
import com.jme3.input.event.MouseButtonEvent;
import com.jme3.math.Vector2f;
import com.jme3.scene.Spatial;
import dev.umpire.example.coop.Hud;
import dev.umpire.scenario.Widget;

/** A row of the HUD for the UI steps. It sends the events that a mouse and a keyboard would. */
record HudWidget(Hud hud, Hud.Row row) implements Widget {
  @Override
  public String name() {
    return row.getName();
  }

  @Override
  public String text() {
    return row.getText();
  }

  @Override
  public boolean isVisible() {
    return row.getCullHint() != Spatial.CullHint.Always;
  }

  @Override
  public boolean isEnabled() {
    return row.isEnabled();
  }

  @Override
  public void click() {
    Vector2f at = row.middle();
    for (boolean pressed : new boolean[] {true, false}) {
      hud.onMouseButtonEvent(
          new MouseButtonEvent(MouseInput.BUTTON_LEFT, pressed, (int) at.x, (int) at.y));
    }
  }

  @Override
  public void type(String text) {
    text().chars().forEach(old -> tap(KeyInput.KEY_BACK, '\b'));
    text.chars().forEach(letter -> tap(KeyInput.KEY_UNKNOWN, (char) letter));
  }

  private void tap(int key, char letter) {
    hud.onKeyEvent(new KeyInputEvent(key, letter, true, false));
    hud.onKeyEvent(new KeyInputEvent(key, letter, false, false));
  }
}

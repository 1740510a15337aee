package dev.umpire.example.coop;

import com.jme3.font.BitmapFont;
import com.jme3.font.BitmapText;
import com.jme3.input.KeyInput;
import com.jme3.input.event.KeyInputEvent;
import com.jme3.input.event.MouseButtonEvent;
import com.jme3.math.Vector2f;
import com.jme3.scene.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A column of labels, buttons and a chat field, worked by the mouse and the keys. */
public final class Hud extends Node {
  private static final float WIDTH = 200;
  private static final float HEIGHT = 30;

  private final BitmapFont font;
  private final List<Row> rows = new ArrayList<>();
  private final Row message;
  private boolean typing;
  final Row score;
  final Row chat;
  final Row grab;

  /** One line of the column. */
  public static final class Row extends BitmapText {
    private final Runnable action;
    boolean enabled = true;

    private Row(BitmapFont font, Runnable action) {
      super(font);
      this.action = action;
    }

    public boolean isEnabled() {
      return enabled;
    }

    public Vector2f middle() {
      return new Vector2f(WIDTH / 2, getLocalTranslation().y - HEIGHT / 2);
    }
  }

  Hud(BitmapFont font, Runnable onGrab, Consumer<String> onSay) {
    this.font = font;
    score = add("Score", "", () -> {});
    chat = add("Chat", "", () -> {});
    grab = add("Grab", "Grab the coin", onGrab);
    message = add("Message", "", () -> typing = true);
    add(
        "Send",
        "Send",
        () -> {
          onSay.accept(message.getText());
          message.setText("");
        });
  }

  public List<Row> rows() {
    return List.copyOf(rows);
  }

  private @Nullable Row rowAt(float x, float y) {
    int index = (int) Math.floor(y / HEIGHT);
    return x >= 0 && x < WIDTH && index >= 0 && index < rows.size() ? rows.get(index) : null;
  }

  public void onMouseButtonEvent(MouseButtonEvent event) {
    if (event.isReleased()) {
      typing = false;
      Row row = rowAt(event.getX(), event.getY());
      if (row != null && row.enabled) {
        row.action.run();
      }
    }
  }

  public void onKeyEvent(KeyInputEvent event) {
    if (typing && event.isPressed()) {
      String text = message.getText();
      message.setText(
          event.getKeyCode() == KeyInput.KEY_BACK
              ? text.substring(0, Math.max(0, text.length() - 1))
              : text + event.getKeyChar());
    }
  }

  private Row add(String name, String text, Runnable action) {
    var row = new Row(font, action);
    row.setName(name);
    row.setText(text);
    rows.add(row);
    row.setLocalTranslation(0, rows.size() * HEIGHT, 0);
    attachChild(row);
    return row;
  }
}

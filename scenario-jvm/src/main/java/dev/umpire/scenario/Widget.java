package dev.umpire.scenario;

import java.util.Optional;

/**
 * A button, a field or a label of the game's UI, as the UI steps see it. {@link ClientHost#widgets}
 * lists them anew each time, so one may be a thin wrapper that lasts for a frame.
 */
public interface Widget {
  /** What a scenario calls it. */
  String name();

  /** The text that it shows, or nothing. */
  String text();

  /** Gives the game the input of a click on it. */
  void click() throws Exception;

  /** Gives the game the input of typing this over its text. It has just been clicked. */
  default void type(String text) throws Exception {
    throw new ScenarioException("'" + name() + "' takes no text: its Widget has no type()");
  }

  default boolean isVisible() {
    return true;
  }

  default boolean isEnabled() {
    return true;
  }

  /** What else keeps a click from it, in words after its name: "is covered by 'Veil'". */
  default Optional<String> obstacle() {
    return Optional.empty();
  }
}

package dev.umpire.scenario;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A game's client, as scenarios drive it. Every call comes on the thread that ticks the role. */
public interface ClientHost {
  /** Takes what the scenario gave to {@link ClientOptions#set}. */
  default void prepare(Map<String, Object> settings) throws Exception {}

  /** Starts to connect, under a name by which {@link ServerHost#findPlayer} knows the role. */
  void join(String address, int port, String role) throws Exception;

  /** Asked each frame after {@link #join}. */
  boolean isJoined();

  /** Disconnects, if it is connected, and forgets the session. */
  void leave() throws Exception;

  /** The game's UI as it is now, hidden parts included. The UI steps need it. */
  default List<? extends Widget> widgets() {
    throw new ScenarioException("a UI step needs the game's ClientHost to implement widgets()");
  }

  /** Saves what the player sees as a PNG file, and says whether there was anything to see. */
  default boolean screenshot(Path file) throws Exception {
    return false;
  }
}

package dev.umpire.driver.engine;

import dev.umpire.config.Flag;
import dev.umpire.driver.Lane;
import dev.umpire.driver.Workspace;
import dev.umpire.process.Launch;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The command line and environment that every engine starts with. */
public final class EngineCommand {
  private static final List<String> HOME_VARIABLES =
      List.of(
          "HOME",
          "XDG_DATA_HOME",
          "XDG_CONFIG_HOME",
          "XDG_CACHE_HOME",
          "XDG_STATE_HOME",
          "APPDATA",
          "LOCALAPPDATA",
          "USERPROFILE");

  private EngineCommand() {}

  static Path homeOf(Lane lane, EngineSpec spec) {
    return lane.scratch().resolve(spec.name());
  }

  public static Launch of(Workspace workspace, Lane lane, EngineSpec spec) {
    List<String> command =
        new ArrayList<>(
            List.of(workspace.godot().path().toString(), "--path", workspace.root().toString()));
    command.addAll(spec.window() ? List.of("--audio-driver", "Dummy") : List.of("--headless"));
    if (workspace.options().has(Flag.VERBOSE)) {
      command.add("--verbose");
    }
    command.addAll(spec.arguments());

    // These move user://, with the player's saves, and whatever else a game keeps in the home
    // folder.
    Map<String, String> environment = new HashMap<>();
    Path home = homeOf(lane, spec);
    HOME_VARIABLES.forEach(variable -> environment.put(variable, home.toString()));
    String users = System.getenv("HOME");
    if (users != null && System.getenv("XAUTHORITY") == null && System.getenv("DISPLAY") != null) {
      environment.put("XAUTHORITY", users + "/.Xauthority");
    }
    environment.put("UMPIRE_SCREENSHOTS", lane.folder().toString());
    environment.putAll(spec.environment());
    try {
      Files.createDirectories(home);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new Launch(
        command, workspace.root(), environment, lane.folder().resolve(spec.name() + ".log"));
  }
}

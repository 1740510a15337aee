package dev.umpire.driver.scene;

import dev.umpire.godot.project.GodotProject;
import dev.umpire.godot.script.Value;
import dev.umpire.io.Installation;
import dev.umpire.io.Json;
import dev.umpire.io.TextFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;

/** The main loop of a scene test: the project's own, with a watch on the engine's printing. */
final class MainLoop {
  private static final String DEFAULT = "SceneTree";

  private MainLoop() {}

  /** Godot's arguments for it. There are none for a loop that GDScript cannot extend. */
  static List<String> arguments(GodotProject project, Path scratch, boolean measured) {
    String type =
        project
            .settings()
            .get("application/run/main_loop_type")
            .flatMap(Value::text)
            .filter(name -> !name.isEmpty())
            .orElse(DEFAULT);
    if (!type.equals(DEFAULT) && !project.classNames().containsKey(type)) {
      return List.of();
    }
    Path script = scratch.resolve("main_loop.gd");
    String watch = Installation.engineScript("scene/printing.gd").toString();
    // A member adds the watch without overriding any function of the project's loop.
    String source =
        """
        extends %s
        @warning_ignore("unused_private_class_variable")
        var _umpire_printing: RefCounted = preload(%s).new(self)
        """
            .formatted(type, Json.line(watch));
    if (measured) {
      source +=
"""
@warning_ignore("unused_private_class_variable")
var _umpire_coverage: RefCounted = preload(%s).load_without(%s).new(self)
"""
              .formatted(
                  Json.line(Installation.engineScript("warnings.gd").toString()),
                  Json.line(Installation.engineScript("coverage/whole_process.gd").toString()));
    }
    try {
      TextFiles.replace(script, source);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return List.of("-s", script.toString());
  }
}

package dev.umpire.driver.engine;

import dev.umpire.driver.Lane;
import dev.umpire.driver.Workspace;
import dev.umpire.godot.coverage.Probes;
import dev.umpire.godot.rewrite.Swaps;
import dev.umpire.io.Json;
import dev.umpire.io.JsonObject;
import dev.umpire.io.TextFiles;
import dev.umpire.model.Progress;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The two ends of {@code engine/coverage/}. */
public final class EngineCoverage {
  /** How its event begins, since the engine writes an event's name last. */
  private static final Pattern EVENT = Pattern.compile("\\{\"(?:probes|unswapped)\":");

  private EngineCoverage() {}

  /** The variables that have an engine which takes no orders put the probes in. */
  public static Map<String, String> variables(Workspace workspace, Lane lane) {
    Optional<Probes> probes = workspace.probes();
    if (probes.isEmpty()) {
      return Map.of();
    }
    Path file = lane.scratch().resolve("probes.json");
    try {
      TextFiles.replace(
          file,
          Json.line(
              Map.of(
                  "probes", probes.get().count(), "swaps", Swaps.forEngine(probes.get().edits()))));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Map.of("UMPIRE_PROBES", file.toString());
  }

  static boolean isEvent(String json) {
    return EVENT.matcher(json).lookingAt() && json.endsWith("}");
  }

  static Progress.Covered read(String json, Probes probes) {
    JsonObject event = Json.object(json);
    return new Progress.Covered(
        probes.pointsOf(
            event.items("probes").stream().mapToInt(probe -> ((Number) probe).intValue())),
        event.texts("unswapped"));
  }
}

package dev.umpire.run.profile;

import dev.umpire.io.Installation;
import dev.umpire.io.Json;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Writes speedscope's file format. Godot records no call stacks, so each function sits on its file.
 */
public final class Speedscope {
  private Speedscope() {}

  public static String of(String name, List<FunctionTime> functions) {
    List<Map<String, Object>> frames = new ArrayList<>();
    Map<String, Integer> files = new HashMap<>();
    List<List<Integer>> samples = new ArrayList<>();
    for (FunctionTime function : functions) {
      if (!files.containsKey(function.file())) {
        files.put(function.file(), frames.size());
        frames.add(Map.of("name", function.file(), "file", function.file()));
      }
      samples.add(List.of(files.getOrDefault(function.file(), 0), frames.size()));
      frames.add(Map.of("name", function.name(), "file", function.file(), "line", function.line()));
    }
    List<Double> weights = functions.stream().map(FunctionTime::selfSeconds).toList();
    Map<String, Object> profile =
        Map.of(
            "type",
            "sampled",
            "name",
            name,
            "unit",
            "seconds",
            "startValue",
            0,
            "endValue",
            weights.stream().mapToDouble(Double::doubleValue).sum(),
            "samples",
            samples,
            "weights",
            weights);
    return Json.line(
            new TreeMap<>(
                Map.of(
                    "$schema",
                    "https://www.speedscope.app/file-format-schema.json",
                    "exporter",
                    "umpire " + Installation.version(),
                    "name",
                    name,
                    "shared",
                    Map.of("frames", frames),
                    "profiles",
                    List.of(profile))))
        + "\n";
  }
}

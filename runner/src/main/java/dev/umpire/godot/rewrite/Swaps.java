package dev.umpire.godot.rewrite;

import dev.umpire.godot.project.GodotProject;
import dev.umpire.godot.project.Script;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The one pass that rewrites a project's scripts, with the edits of the clock and of coverage. */
public final class Swaps {
  public static final String BUILT_IN = "script/source";

  /** What one purpose wants changed in one script. */
  public record Edited(Script script, List<Edit> edits) {}

  private Swaps() {}

  /** The scripts that are built into a text scene or resource. Few have any, so it looks first. */
  public static List<Script> builtInto(String file, GodotProject project) {
    return project.text(file).contains(BUILT_IN) ? project.scriptsBuiltInto(file) : List.of();
  }

  /** In the form that {@code engine/script_swap.gd} takes. */
  public static Map<String, Object> forEngine(List<Edited> all) {
    Map<String, List<List<Object>>> scripts = new TreeMap<>();
    Map<String, Map<String, String>> builtIn = new TreeMap<>();
    all.stream()
        .collect(Collectors.groupingBy(each -> each.script().path()))
        .forEach(
            (path, same) -> {
              String before = same.getFirst().script().source();
              String after =
                  Edit.apply(before, same.stream().flatMap(each -> each.edits().stream()).toList());
              if (path.contains("::")) {
                builtIn
                    .computeIfAbsent(path.substring(0, path.indexOf("::")), _ -> new TreeMap<>())
                    .put(path, after);
              } else {
                scripts.put(path, changedLines(before, after));
              }
            });
    return Map.of("scripts", scripts, "built_in", builtIn);
  }

  /** Lines, not the whole text, so that the engine keeps the file's own line endings. */
  private static List<List<Object>> changedLines(String original, String rewritten) {
    String[] before = original.split("\n", -1);
    String[] after = rewritten.split("\n", -1);
    List<List<Object>> lines = new ArrayList<>();
    for (int line = 0; line < before.length; line++) {
      if (!before[line].equals(after[line])) {
        lines.add(List.of(line, before[line], after[line]));
      }
    }
    return lines;
  }
}

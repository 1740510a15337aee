package dev.umpire.godot.coverage;

import dev.umpire.godot.project.GodotProject;
import dev.umpire.godot.project.Script;
import dev.umpire.godot.rewrite.Swaps;
import dev.umpire.model.FileCoverage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** The probes of all the scripts that a run measures, numbered through. */
public final class Probes {
  private record Target(String file, List<Integer> points) {}

  private final List<Swaps.Edited> edits = new ArrayList<>();
  private final List<Target> targets = new ArrayList<>();
  private final Map<String, List<FileCoverage.Point>> points = new TreeMap<>();
  private final String face;

  /**
   * Probes these scripts, and the scripts that are built into these scenes and resources.
   *
   * @param face the path of {@code engine/coverage/face.gd}
   */
  public Probes(GodotProject project, List<String> files, String face) {
    this.face = face;
    for (String file : files) {
      if (file.endsWith(".gd")) {
        project.script(file).ifPresent(script -> add(file, script, 0));
      } else {
        Swaps.builtInto(file, project)
            .forEach(script -> add(file, script, linesBefore(script, project.text(file))));
      }
    }
  }

  public List<Swaps.Edited> edits() {
    return edits;
  }

  public int count() {
    return targets.size();
  }

  /** Each file that has code which could run, with that code's points. */
  public Map<String, List<FileCoverage.Point>> points() {
    return points;
  }

  /** The indexes of each file's points that ran, if these probes did. */
  public Map<String, List<Integer>> pointsOf(IntStream probes) {
    Map<String, List<Integer>> ran = new HashMap<>();
    probes
        .mapToObj(targets::get)
        .forEach(
            target ->
                ran.computeIfAbsent(target.file(), _ -> new ArrayList<>()).addAll(target.points()));
    return ran;
  }

  private void add(String file, Script script, int linesBefore) {
    var own = new ScriptProbes(script.tokens(), targets.size(), face);
    if (own.edits().isEmpty()) {
      return;
    }
    edits.add(new Swaps.Edited(script, own.edits()));
    List<FileCoverage.Point> ofFile = points.computeIfAbsent(file, _ -> new ArrayList<>());
    int first = ofFile.size();
    own.points()
        .forEach(
            point ->
                ofFile.add(
                    new FileCoverage.Point(
                        point.kind(), linesBefore + point.line(), point.name())));
    own.pointsByProbe()
        .forEach(
            indexes ->
                targets.add(
                    new Target(file, indexes.stream().map(index -> first + index).toList())));
  }

  /** A scene holds a script line for line, so its lines are counted as the scene's. */
  private static int linesBefore(Script builtIn, String scene) {
    String id = builtIn.path().substring(builtIn.path().indexOf("::") + 2);
    int start = scene.indexOf(Swaps.BUILT_IN, scene.indexOf(" id=\"" + id + '"'));
    return (int) scene.chars().limit(Math.max(0, start)).filter(each -> each == '\n').count();
  }
}

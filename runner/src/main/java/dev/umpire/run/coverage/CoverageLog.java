package dev.umpire.run.coverage;

import dev.umpire.godot.coverage.Probes;
import dev.umpire.godot.project.GodotProject;
import dev.umpire.model.Coverage;
import dev.umpire.model.FileCoverage;
import dev.umpire.model.Progress;
import dev.umpire.model.TestSpec;
import dev.umpire.report.coverage.CoverageJson;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/** Writes down who ran what, from the progress of a run's lanes. */
public final class CoverageLog {
  /** A lane's latest test, and the case that it is in. */
  private record Place(TestSpec test, String owner) {}

  private final Map<Integer, Place> places = new HashMap<>();
  private final Map<Integer, List<Progress.Covered>> beforeAnyTest = new HashMap<>();
  private final Map<String, Map<String, BitSet>> ranByFile = new HashMap<>();
  private final Set<String> unswapped = new HashSet<>();

  public void jobStarted(int lane, TestSpec test) {
    places.put(lane, new Place(test, test.id()));
    Objects.requireNonNullElse(beforeAnyTest.remove(lane), List.<Progress.Covered>of())
        .forEach(covered -> hear(lane, covered));
  }

  /** What an engine runs as it starts or exits counts for its first or last test. */
  public void hear(int lane, Progress progress) {
    Place place = places.get(lane);
    if (place == null) {
      if (progress instanceof Progress.Covered covered) {
        beforeAnyTest.computeIfAbsent(lane, _ -> new ArrayList<>()).add(covered);
      }
      return;
    }
    TestSpec test = place.test();
    switch (progress) {
      case Progress.CaseStarted(String name, int row) ->
          places.put(lane, new Place(test, test.caseId(name, row)));
      case Progress.CaseFinished _ -> places.put(lane, new Place(test, test.id()));
      case Progress.Covered covered -> add(place.owner(), covered);
      default -> {}
    }
  }

  /** A script that nothing loaded counts as not run. */
  Coverage of(Probes probes, GodotProject project) {
    List<FileCoverage> files = new ArrayList<>();
    probes
        .points()
        .forEach(
            (path, points) -> {
              if (!unswapped.contains(path)) {
                files.add(
                    new FileCoverage(
                        path,
                        CoverageJson.digestOf(project.text(path)),
                        points,
                        ranByFile.getOrDefault(path, Map.of())));
              }
            });
    return new Coverage(
        files, probes.points().keySet().stream().filter(unswapped::contains).toList());
  }

  private void add(String owner, Progress.Covered covered) {
    unswapped.addAll(covered.unswapped());
    covered
        .points()
        .forEach(
            (file, points) ->
                points.forEach(
                    ranByFile
                            .computeIfAbsent(file, _ -> new TreeMap<>())
                            .computeIfAbsent(owner, _ -> new BitSet())
                        ::set));
  }
}

package dev.umpire.driver.suite;

import dev.umpire.driver.suite.find.Framework;
import dev.umpire.godot.project.GodotProject;
import dev.umpire.godot.project.ReferenceGraph;
import dev.umpire.godot.project.ResPaths;
import dev.umpire.godot.project.Script;
import dev.umpire.model.SuiteNeed;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the suites that share a file in the project. A file outlasts its engine, so a failure that
 * it causes could not be replayed, and what is left in it depends on who wrote last.
 */
final class SharedFiles {
  private static final String SAVES_THE_SETTINGS = "ProjectSettings.save(";
  private static final Pattern DATA_PATH = Pattern.compile("[\"'](res://[^\"'\\n]+)[\"']");
  private static final Pattern WRITES =
      Pattern.compile("WRITE|\\.save(?:_png)?\\(|make_dir|(?:remove|rename|copy)_absolute");

  private SharedFiles() {}

  /** The suites are in the order that they run in. */
  static List<SuiteNeed> needsOf(List<String> suites, GodotProject project) {
    if (savesTheSettings(suites, project)) {
      // Every engine reads project.godot as it starts.
      return List.of(new SuiteNeed(suites.getLast(), SuiteNeed.Kind.FOLLOWS, suites.getFirst()));
    }
    Set<String> written = new HashSet<>();
    for (String suite : suites) {
      if (WRITES.matcher(project.text(suite)).find()) {
        DATA_PATH
            .matcher(project.text(suite))
            .results()
            .map(path -> path.group(1))
            .filter(path -> isData(path, project))
            .forEach(written::add);
      }
    }
    List<SuiteNeed> needs = new ArrayList<>();
    for (String path : written) {
      List<String> users =
          suites.stream().filter(suite -> project.text(suite).contains(path)).toList();
      if (users.size() > 1) {
        needs.add(new SuiteNeed(users.getLast(), SuiteNeed.Kind.FOLLOWS, users.getFirst()));
      }
    }
    return needs;
  }

  /** A script, a scene or an asset that is there already is only loaded. */
  private static boolean isData(String path, GodotProject project) {
    return !project.isFolder(path)
        && !(project.isFile(path)
            && (path.matches(".*\\.(gd|tscn|tres|cs|gdshader)")
                || project.isFile(path + ".import")));
  }

  static boolean savesTheSettings(List<String> suites, GodotProject project) {
    List<String> savers =
        project.scripts().stream()
            .filter(
                script ->
                    !Framework.owns(script.path()) && script.source().contains(SAVES_THE_SETTINGS))
            .map(Script::path)
            .toList();
    if (savers.isEmpty()) {
      return false;
    }
    List<String> roots =
        Stream.concat(suites.stream(), project.autoloads().values().stream()).toList();
    Set<String> reached = new ReferenceGraph(project, roots, path -> !Framework.owns(path)).files();
    // A script's path may be put together from a folder and its name.
    List<String> names = savers.stream().map(saver -> '"' + ResPaths.nameOf(saver) + '"').toList();
    return !Collections.disjoint(savers, reached)
        || reached.stream()
            .filter(file -> file.endsWith(".gd"))
            .map(project::text)
            .anyMatch(text -> names.stream().anyMatch(text::contains));
  }
}

package dev.umpire.driver.suite.find;

import dev.umpire.driver.Workspace;
import dev.umpire.godot.project.Chain;
import dev.umpire.godot.project.GodotProject;
import dev.umpire.godot.project.Script;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/**
 * A script in a test folder, or one that the selection names.
 *
 * @param onRequest whether it is in a folder that is kept out of searches
 */
public record Searched(Chain chain, boolean onRequest) {
  /** In the order of their paths. Empty where there is no Godot project. */
  public static List<Searched> all(Workspace workspace) {
    GodotProject project = workspace.godotProject().orElse(null);
    if (project == null) {
      return List.of();
    }
    SearchFolders folders = SearchFolders.of(workspace, project, GutConfig.of(workspace));
    return among(folders.files(project), project, folders);
  }

  static List<Searched> among(
      Collection<String> files, GodotProject project, SearchFolders folders) {
    List<Searched> found = new ArrayList<>();
    for (String path : files) {
      project
          .script(path)
          .map(script -> new Searched(Chain.of(project, script), folders.isKeptOut(path)))
          .ifPresent(found::add);
    }
    return found;
  }

  public Script script() {
    return chain.classes().getFirst().script();
  }

  public String path() {
    return script().path();
  }

  public boolean isScenario() {
    return chain.inherits("UmpireScenario", "res://addons/umpire/scenario/umpire_scenario.gd");
  }
}

package dev.umpire.driver.suite.find;

import dev.umpire.driver.suite.find.LeftOut.Why;
import dev.umpire.godot.project.GodotProject;
import dev.umpire.godot.project.ResPaths;
import java.util.List;
import java.util.function.Predicate;

/** Names the suites that lie where no search went, so that none is left out in silence. */
final class Unsearched {
  private Unsearched() {}

  /** Passes over the files that are known to be accounted for. */
  static void name(
      GodotProject project, SearchFolders folders, Predicate<String> known, LeftOut leftOut) {
    TestFolders names = new TestFolders(project);
    for (String path : suitesAmong(project.files(), project, known)) {
      leftOut.add(names.isInstalled(path) ? Why.INSTALLED : Why.OUTSIDE, path);
    }
    for (String folder : project.ignoredFolders()) {
      // Other ignored folders hold exports and sources of art, which may be vast.
      if ((folders.isUsual(folder) || TestFolders.isUsualName(ResPaths.nameOf(folder)))
          && !project.isProject(folder)
          && !names.isInstalled(folder)) {
        suitesAmong(project.filesEvenIgnoredUnder(folder), project, known)
            .forEach(path -> leftOut.add(Why.IGNORED, path));
      }
    }
  }

  private static List<String> suitesAmong(
      List<String> files, GodotProject project, Predicate<String> known) {
    return files.stream()
        .filter(path -> path.endsWith(".gd") && !Framework.owns(path) && !known.test(path))
        .filter(
            path ->
                project
                    .script(path)
                    .flatMap(script -> SuiteSigns.frameworkOf(project, script))
                    .isPresent())
        .toList();
  }
}

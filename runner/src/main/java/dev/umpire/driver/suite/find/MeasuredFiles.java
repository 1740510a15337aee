package dev.umpire.driver.suite.find;

import dev.umpire.config.ConfigTable;
import dev.umpire.config.Flag;
import dev.umpire.config.Glob;
import dev.umpire.driver.Workspace;
import dev.umpire.godot.project.Chain;
import dev.umpire.godot.project.GodotProject;
import dev.umpire.godot.project.ResPaths;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Which of a project's files coverage measures. */
public final class MeasuredFiles {
  private static final Set<String> HOLDING_SCRIPTS = Set.of("gd", "tscn", "tres");

  private MeasuredFiles() {}

  /** By default the game's own: no test, and no installed addon. */
  public static List<String> of(Workspace workspace, GodotProject project) {
    ConfigTable table = workspace.config().table("coverage").allowOnly("include", "exclude");
    Predicate<String> included = matching(table.patterns("include"));
    Predicate<String> excluded =
        matching(table.patterns("exclude"))
            .or(matching(workspace.options().all(Flag.COVERAGE_EXCLUDE)));
    var folders = new TestFolders(project);
    List<String> lookedUp = folders.ofGdUnit();
    Predicate<String> isTest =
        path ->
            Stream.of(path.split("/")).anyMatch(TestFolders::isUsualName)
                || lookedUp.stream().anyMatch(place -> ResPaths.isWithin(path, place))
                || project
                    .script(path)
                    .map(script -> Chain.of(project, script))
                    .filter(
                        chain ->
                            Framework.of(chain).isPresent()
                                || new Searched(chain, false).isScenario())
                    .isPresent();
    return project.files().stream()
        .filter(path -> HOLDING_SCRIPTS.contains(ResPaths.extensionOf(path)))
        .filter(path -> !Framework.owns(path) && !excluded.test(path))
        .filter(path -> included.test(path) || (!folders.isInstalled(path) && !isTest.test(path)))
        .toList();
  }

  private static Predicate<String> matching(List<String> patterns) {
    List<Predicate<String>> each =
        patterns.stream().map(pattern -> new Glob(ResPaths.fromTheTop(pattern)).holding()).toList();
    return path -> each.stream().anyMatch(holds -> holds.test(ResPaths.fromTheTop(path)));
  }
}

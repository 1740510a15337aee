package dev.umpire.driver.scene;

import dev.umpire.config.ConfigTable;
import dev.umpire.config.Flag;
import dev.umpire.driver.Workspace;
import dev.umpire.driver.suite.find.Searched;
import dev.umpire.godot.module.Module;
import dev.umpire.godot.module.Modules;
import dev.umpire.godot.project.GodotProject;
import dev.umpire.godot.project.Lazy;
import dev.umpire.godot.project.ResPaths;
import dev.umpire.io.Json;
import dev.umpire.io.JsonObject;
import dev.umpire.model.Finding;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * Finds the tests of a Cthangover project that nothing would run: a manifest's unit project, {@code
 * [ModTest]} files and the folders in {@code test_suites}. Only dotnet or the game can run these.
 */
final class UnrunTests {
  private static final String RUN_TESTS = "--run-tests";
  private static final String ONE_MOD = "--mod=";
  private static final Pattern MOD_TEST =
      Pattern.compile("(?m)^(?![ \\t]*(?://|/?\\*))[^\"\\n]*\\[(?:\\w+\\.)*ModTest\\b");

  private final Workspace workspace;
  private final List<Scene> scenes;
  private final List<ConfigTable> commands;

  /** The arguments of each scene and command, any of which may start the game. */
  private final List<List<String>> launches = new ArrayList<>();

  private final Lazy<List<String>> testScripts = new Lazy<>(this::testScripts);
  private final List<Finding> unrun = new ArrayList<>();

  UnrunTests(Workspace workspace, List<Scene> scenes) {
    this.workspace = workspace;
    this.scenes = scenes;
    commands = workspace.config().tables("command");
    scenes.forEach(scene -> launches.add(scene.gameArguments().toList()));
    commands.forEach(command -> launches.add(command.texts("run")));
  }

  List<Finding> find(List<Manifest> manifests) {
    manifests.forEach(this::checkUnitProject);
    workspace
        .godotProject()
        .filter(_ -> !workspace.options().has(Flag.TESTS))
        .ifPresent(project -> workspace.modules().all().forEach(mod -> check(project, mod)));
    return unrun;
  }

  private void checkUnitProject(Manifest manifest) {
    String project = manifest.unitProject().replace('\\', '/');
    if (!project.isBlank() && commands.stream().noneMatch(each -> runsUnit(each, project))) {
      String command =
          """
          [[command]]
          name = "unit"
          run = ["dotnet", "test", %s, "--logger", "trx", "--results-directory", "{sandbox}"]
          report = ["*.trx"]"""
              .formatted(Json.line("{project}/" + project));
      add(
          "The unit project " + project + " was not run. Add this to umpire.toml to run it:",
          command,
          manifest.file(),
          manifest.unitLine());
    }
  }

  private static boolean runsUnit(ConfigTable command, String project) {
    String file = project.substring(project.lastIndexOf('/') + 1);
    String folder = project.substring(0, Math.max(0, project.lastIndexOf('/')));
    List<String> words = command.texts("run");
    return command.name().equals("unit")
        || (words.contains("test")
            && words.stream()
                .anyMatch(
                    word ->
                        word.endsWith(file)
                            || word.matches(".*\\.slnx?")
                            || (!folder.isEmpty() && word.endsWith(folder))));
  }

  private void check(GodotProject project, Module mod) {
    List<String> keptOut = project.settings().notSearched();
    Function<String, List<String>> filesUnder =
        folder ->
            project.filesUnder(folder).stream()
                .filter(file -> keptOut.stream().noneMatch(out -> ResPaths.isWithin(file, out)))
                .toList();
    String home = ResPaths.child(mod.path(), Modules.TEST_SUITES);
    Map<String, List<String>> suites = new TreeMap<>();
    // One by one, as a walk from above would pass over a suite that has a .gdignore.
    for (String name :
        Objects.requireNonNullElse(project.file(home).toFile().list(), new String[0])) {
      suites.put(ResPaths.child(home, name), filesUnder.apply(ResPaths.child(home, name)));
    }
    suites.values().removeIf(List::isEmpty);
    List<String> modTests =
        mod.tests().stream()
            .filter(folder -> !folder.equals(home))
            .flatMap(folder -> filesUnder.apply(folder).stream())
            .filter(file -> file.endsWith(".cs") && MOD_TEST.matcher(project.text(file)).find())
            .toList();
    if (!modTests.isEmpty() || !suites.isEmpty()) {
      String manifest = ResPaths.child(mod.path(), "manifest.json");
      try {
        JsonObject about = Json.object(project.isFile(manifest) ? project.text(manifest) : "{}");
        checkModTests(about.has("id") ? about.text("id") : mod.name(), modTests);
        suites.forEach((folder, files) -> checkSuite(about, folder, files));
      } catch (Json.Malformed e) {
        unrun.add(
            Finding.of(Finding.Kind.LOAD, "The mod's manifest is damaged: " + e.getMessage())
                .at(manifest, e.line()));
      }
    }
  }

  private void checkModTests(String mod, List<String> files) {
    for (List<String> words : launches) {
      if (words.contains(RUN_TESTS)
          && (words.contains(ONE_MOD + mod)
              || words.stream().noneMatch(word -> word.startsWith(ONE_MOD)))) {
        return;
      }
    }
    for (String file : files) {
      add(
          "Its [ModTest] tests were not run. Add a scene test that has the game run them:",
          sceneEntry("mod_units", RUN_TESTS),
          file,
          0);
    }
  }

  private void checkSuite(JsonObject mod, String folder, List<String> files) {
    String id = ResPaths.nameOf(folder);
    List<String> declared =
        mod.objects(Modules.TEST_SUITES).stream()
            .filter(suite -> suite.text("id").equals(id))
            .flatMap(suite -> suite.texts("activate").stream())
            .toList();
    String usual = "--itest=" + id;
    boolean mounted =
        launches.stream()
            .flatMap(List::stream)
            .anyMatch(
                word ->
                    declared.isEmpty()
                        ? word.equals(usual)
                        : declared.stream().anyMatch(word::startsWith));
    if (!mounted
        && scenes.stream().noneMatch(scene -> ResPaths.isWithin(scene.path(), folder))
        && testScripts.get().stream().noneMatch(files::contains)) {
      add(
          "The test suite " + folder + " was not run. Add a scene test that has the game mount it:",
          sceneEntry(id, declared.isEmpty() ? usual : declared.getFirst()),
          files.getFirst(),
          0);
    }
  }

  /** The search for suites and scenarios runs such a script, or says why it cannot. */
  private List<String> testScripts() {
    return Searched.all(workspace).stream()
        .filter(script -> script.isScenario() || !script.chain().methods("test_").isEmpty())
        .map(Searched::path)
        .toList();
  }

  private static String sceneEntry(String name, String argument) {
    return """
        [[scene]]
        name = %s
        scene = "res://THE_SCENE_THAT_STARTS_THE_GAME.tscn"
        args = [%s]"""
        .formatted(Json.line(name), Json.line(argument));
  }

  private void add(String message, String remedy, String file, int line) {
    unrun.add(Finding.of(Finding.Kind.INVALID_TEST, message).withDetail(remedy).at(file, line));
  }
}

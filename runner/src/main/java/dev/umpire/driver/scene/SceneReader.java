package dev.umpire.driver.scene;

import dev.umpire.config.ConfigTable;
import dev.umpire.driver.Workspace;
import dev.umpire.godot.module.Modules;
import dev.umpire.godot.module.PathCase;
import dev.umpire.godot.project.GodotProject;
import dev.umpire.godot.project.ResPaths;
import dev.umpire.io.TextFiles;
import dev.umpire.model.Clock;
import dev.umpire.model.Declared;
import dev.umpire.model.EngineMessage;
import dev.umpire.model.Layer;
import dev.umpire.model.Needs;
import dev.umpire.model.TestSpec;
import dev.umpire.model.UmpireException;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Reads the scene tests of umpire.toml and of each {@code tests.manifest.json}. */
final class SceneReader {
  private static final double DEFAULT_TIMEOUT = 120;

  private final Workspace workspace;
  private final ConfigTable shared;
  private final DefaultArguments defaults;
  private final Modules modules;
  private final PathCase paths;
  private final List<Manifest> manifests;

  SceneReader(Workspace workspace) {
    this.workspace = workspace;
    shared =
        workspace
            .config()
            .table("scenes")
            .allowOnly("args", "engine_args", "timeout", "after", "manifests");
    defaults = DefaultArguments.read(shared);
    modules = Modules.load(workspace.root(), workspace.config());
    paths = new PathCase(workspace.root());
    manifests = manifestFiles().stream().map(this::manifest).toList();
  }

  List<Manifest> manifests() {
    return manifests;
  }

  List<Scene> read() {
    List<Scene> scenes = new ArrayList<>();
    workspace.config().tables("scene").forEach(table -> scenes.add(fromTable(table)));
    for (Manifest manifest : manifests) {
      manifest.entries().forEach(entry -> scenes.add(fromEntry(manifest.file(), entry)));
    }
    return scenes;
  }

  private Scene fromTable(ConfigTable table) {
    table.allowOnly(
        "name",
        "scene",
        "args",
        "without",
        "engine_args",
        "windowed",
        "timeout",
        "after",
        "locks",
        "exclusive",
        "tags",
        "group",
        "expected_errors",
        "expected_warnings");
    List<String> after = both(table, "after");
    List<String> own = table.texts("args");
    String path =
        scenePath(
            ConfigTable.FILE + ":" + table.line(),
            table.name(),
            table.requiredText("scene"),
            after.isEmpty());
    Set<String> labels = labelsOf(path);
    table.texts("tags").forEach(tag -> labels.add("tag:" + tag));
    table.text("group").ifPresent(group -> labels.add("group:" + group));
    List<Declared> declared = new ArrayList<>();
    table
        .texts("expected_errors")
        .forEach(text -> declared.add(new Declared("", EngineMessage.Severity.ERROR, text)));
    table
        .texts("expected_warnings")
        .forEach(text -> declared.add(new Declared("", EngineMessage.Severity.WARNING, text)));
    Needs needs =
        new Needs(
            after,
            true,
            table.flag("windowed", false),
            table.flag("exclusive", false),
            Set.copyOf(table.texts("locks")),
            true,
            Clock.REAL);
    return new Scene(
        new TestSpec(
            table.name(),
            SceneDriver.NAME,
            Layer.SCENE,
            ConfigTable.FILE,
            table.line(),
            List.of(),
            labels,
            needs,
            declared,
            false),
        path,
        both(table, "engine_args"),
        List.of(),
        Stream.concat(defaults.beside(own, table.texts("without")).stream(), own.stream()).toList(),
        table.seconds("timeout", sharedTimeout()));
  }

  private List<String> manifestFiles() {
    if (shared.keys().contains("manifests")) {
      return shared.texts("manifests");
    }
    return Stream.concat(
            Stream.of("res://", "res://tests", "res://test"), modules.testFolders().stream())
        .map(folder -> ResPaths.child(folder, Manifest.FILE).substring(ResPaths.ROOT.length()))
        .filter(file -> Files.isRegularFile(workspace.root().resolve(file)))
        .distinct()
        .toList();
  }

  private Manifest manifest(String file) {
    try {
      String text = TextFiles.read(shared.path("manifests", file, workspace.root()));
      return Manifest.parse(file, text, sharedTimeout());
    } catch (IOException e) {
      throw shared.error(
          "manifests",
          "the manifest " + file + " cannot be read.",
          "Check its path, which starts from the project's folder.");
    }
  }

  private Scene fromEntry(String file, Manifest.Entry entry) {
    List<String> after = shared.texts("after");
    String path =
        scenePath(file + ":" + entry.line(), entry.name(), entry.scene(), after.isEmpty());
    return new Scene(
        new TestSpec(
            entry.name(),
            SceneDriver.NAME,
            Layer.SCENE,
            file,
            entry.line(),
            List.of(),
            labelsOf(path),
            Needs.engine(after, entry.windowed()),
            List.of(),
            false),
        path,
        shared.texts("engine_args"),
        entry.beforeSeparator(),
        Stream.concat(
                defaults.beside(entry.args(), List.of()).stream(), entry.afterSeparator().stream())
            .toList(),
        entry.timeout());
  }

  /** A scene that a build step may yet make is looked for only when its turn comes. */
  private String scenePath(String place, String name, String written, boolean mustExist) {
    String start = place + ": the scene of '" + name + "', " + written + ", ";
    GodotProject project =
        workspace
            .godotProject()
            .orElseThrow(
                () ->
                    new UmpireException(
                        start + "needs a Godot project.", "Put umpire.toml beside project.godot."));
    String path =
        project
            .resolve(written, ResPaths.ROOT)
            .orElseThrow(
                () ->
                    new UmpireException(start + "is not in the project.", "Give its res:// path."));
    Optional<String> fault = mustExist ? paths.fault(path) : paths.wrongCase(path);
    if (fault.isPresent()) {
      throw new UmpireException(start + fault.get() + ".", "Mend the path.");
    }
    if (!List.of("tscn", "scn", "escn").contains(ResPaths.extensionOf(path))) {
      throw new UmpireException(start + "is not a scene.", "Name a .tscn or .scn file.");
    }
    return path;
  }

  private Set<String> labelsOf(String path) {
    Set<String> labels = new HashSet<>();
    modules.holding(path).ifPresent(module -> labels.add(module.label()));
    return labels;
  }

  private List<String> both(ConfigTable table, String key) {
    return Stream.concat(shared.texts(key).stream(), table.texts(key).stream()).toList();
  }

  private double sharedTimeout() {
    return shared.seconds("timeout", DEFAULT_TIMEOUT);
  }
}

package dev.umpire.godot.project;

import dev.umpire.godot.script.Value;
import dev.umpire.io.TextFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A Godot project as its files stand. Each file is read once, when first needed, from any thread.
 * Every path that is a string is a {@code res://} path.
 */
public final class GodotProject {
  public static final String FILE = "project.godot";

  private final Path root;
  private final Settings settings;
  private final Lazy<ProjectWalk> walk;
  private final Lazy<Map<String, String>> classNames = new Lazy<>(this::readClassNames);
  private final Lazy<Map<String, String>> autoloads = new Lazy<>(this::readAutoloads);
  private final Lazy<Map<String, String>> uids = new Lazy<>(() -> Uids.declaredIn(this));
  private final Map<String, Optional<Script>> scripts = new ConcurrentHashMap<>();
  private final Map<String, Set<String>> references = new ConcurrentHashMap<>();

  private GodotProject(Path root) {
    this.root = root;
    settings = new Settings(root);
    walk = new Lazy<>(() -> ProjectWalk.of(root, ResPaths.ROOT));
  }

  public static Optional<GodotProject> at(Path root) {
    return Files.isRegularFile(root.resolve(FILE))
        ? Optional.of(new GodotProject(root))
        : Optional.empty();
  }

  public Path root() {
    return root;
  }

  public Settings settings() {
    return settings;
  }

  /** Where Godot keeps what it imports. */
  public Path dataFolder() {
    boolean hidden =
        settings
            .get("application/config/use_hidden_project_data_directory")
            .flatMap(Value::flag)
            .orElse(true);
    return root.resolve(hidden ? ".godot" : "godot");
  }

  /** Each autoload's script or scene by its name, in the order that they start. */
  public Map<String, String> autoloads() {
    return autoloads.get();
  }

  /** Sorted, without hidden files, folders with a {@code .gdignore}, and nested projects. */
  public List<String> files() {
    return walk.get().files();
  }

  /** The folders with a {@code .gdignore} or a project of their own. */
  public List<String> ignoredFolders() {
    return walk.get().ignoredFolders();
  }

  /** The files of one folder, which may itself be one that Godot ignores. */
  public List<String> filesUnder(String folder) {
    return ProjectWalk.of(file(folder), folder).files();
  }

  /** The same, with those under a {@code .gdignore}. */
  public List<String> filesEvenIgnoredUnder(String folder) {
    return ProjectWalk.of(file(folder), folder, List.of(FILE)).files();
  }

  public Path file(String path) {
    return root.resolve(path.substring(ResPaths.ROOT.length()));
  }

  public boolean isFile(String path) {
    return lenient(path).isFile();
  }

  public boolean isFolder(String path) {
    return lenient(path).isDirectory();
  }

  /** Whether the folder holds a Godot project. */
  public boolean isProject(String folder) {
    return isFile(ResPaths.child(folder, FILE));
  }

  /** Any string of a script may be asked about, and a {@code Path} would refuse some. */
  private File lenient(String path) {
    return new File(root.toFile(), path.substring(ResPaths.ROOT.length()));
  }

  /** Empty for a file outside the project. */
  public Optional<String> resPath(Path file) {
    Path whole = file.toAbsolutePath().normalize();
    try {
      whole = whole.startsWith(root) ? whole : whole.toRealPath();
    } catch (IOException absent) {
      return Optional.empty();
    }
    return whole.startsWith(root)
        ? Optional.of(ResPaths.resolve(ResPaths.ROOT, root.relativize(whole).toString()))
        : Optional.empty();
  }

  /**
   * The path that a file means by a {@code res://} path, a relative one or a {@code uid://}. It
   * need not exist. Empty for an unknown uid, and for a path outside the project.
   */
  public Optional<String> resolve(String written, String fromFile) {
    if (written.startsWith(Uids.SCHEME)) {
      return Optional.ofNullable(uids().get(written));
    }
    boolean elsewhere =
        written.startsWith("/") || (written.contains("://") && !written.startsWith(ResPaths.ROOT));
    return elsewhere
        ? Optional.empty()
        : Optional.of(ResPaths.resolve(ResPaths.folderOf(fromFile), written));
  }

  /** The file of each {@code uid://} that the project's own files declare. */
  public Map<String, String> uids() {
    return uids.get();
  }

  /** The script of each {@code class_name}. */
  public Map<String, String> classNames() {
    return classNames.get();
  }

  /** Empty unless the path is that of an existing {@code .gd} file. */
  public Optional<Script> script(String path) {
    return scripts.computeIfAbsent(
        path,
        _ ->
            path.endsWith(".gd") && isFile(path)
                ? Optional.of(Script.read(path, file(path)))
                : Optional.empty());
  }

  /** What a script or another text file says. Empty for one that cannot be read. */
  public String text(String path) {
    try {
      return path.endsWith(".gd")
          ? script(path).map(Script::source).orElse("")
          : TextFiles.read(file(path));
    } catch (IOException unreadable) {
      return "";
    }
  }

  /** The scripts among {@link #files}. */
  public List<Script> scripts() {
    List<Script> found = new ArrayList<>();
    for (String path : files()) {
      if (path.endsWith(".gd")) {
        script(path).ifPresent(found::add);
      }
    }
    return found;
  }

  /** The scripts that are built into a text scene or resource. */
  public List<Script> scriptsBuiltInto(String path) {
    List<Script> found = new ArrayList<>();
    for (ResourceText.Section section : ResourceText.read(file(path)).named("sub_resource")) {
      if (section.attribute("type").equals("GDScript")) {
        String source = section.get("script/source").flatMap(Value::text).orElse("");
        found.add(new Script(path + "::" + section.attribute("id"), source, ""));
      }
    }
    return found;
  }

  /** The files that a script, scene or resource names outright: by class, autoload, path or uid. */
  public Set<String> references(String path) {
    return references.computeIfAbsent(path, _ -> new References(this, path).read());
  }

  private Map<String, String> readClassNames() {
    Map<String, String> names = new HashMap<>();
    for (Script script : scripts()) {
      names.putIfAbsent(script.className(), script.path());
    }
    names.remove("");
    return Collections.unmodifiableMap(names);
  }

  private Map<String, String> readAutoloads() {
    Map<String, String> paths = new LinkedHashMap<>();
    settings
        .under("autoload/")
        .forEach(
            (name, value) ->
                value
                    .text()
                    .map(path -> path.startsWith("*") ? path.substring(1) : path)
                    .flatMap(path -> resolve(path, ResPaths.ROOT))
                    .ifPresent(path -> paths.put(name, path)));
    return Collections.unmodifiableMap(paths);
  }
}

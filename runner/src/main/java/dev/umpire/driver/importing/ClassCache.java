package dev.umpire.driver.importing;

import dev.umpire.godot.project.GodotProject;
import dev.umpire.godot.project.ResourceText;
import dev.umpire.godot.project.Script;
import dev.umpire.godot.script.Value;
import dev.umpire.io.TextFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;

/** The file that a running game knows the scripts' class names from, and what it should say. */
final class ClassCache {
  private final GodotProject project;
  private final Path file;
  private final String text;
  private final Map<String, GlobalClass> cached = new LinkedHashMap<>();
  private final Map<String, GlobalClass> right = new TreeMap<>();
  private final List<Staleness> stale = new ArrayList<>();

  ClassCache(GodotProject project) {
    this.project = project;
    file = fileOf(project);
    text = read(file);
    Value list = ResourceText.parse(text).get("", "list").orElse(null);
    for (Value entry : list instanceof Value.Items(List<Value> all) ? all : List.<Value>of()) {
      GlobalClass each = GlobalClass.parse(entry);
      cached.put(each.name(), each);
    }
    Map<String, List<Script>> declared = new TreeMap<>();
    for (Script script : project.scripts()) {
      declared.computeIfAbsent(script.className(), _ -> new ArrayList<>()).add(script);
    }
    declared.remove("");
    for (GlobalClass each : cached.values()) {
      if (!each.isGdScript()) {
        right.put(each.name(), each);
      } else if (!declared.containsKey(each.name())) {
        because(each.name(), "has gone", each.path(), false);
      }
    }
    declared.forEach(this::compare);
  }

  static Path fileOf(GodotProject project) {
    return project.dataFolder().resolve("global_script_class_cache.cfg");
  }

  List<Staleness> stale() {
    // Only a file that would come out as it is shows that this Godot's format is the known one.
    return stale.isEmpty() || (!cached.isEmpty() && written(cached.values()).equals(text))
        ? stale
        : stale.stream().map(each -> new Staleness(each.reason(), each.stamp())).toList();
  }

  void write() throws IOException {
    if (!stale.isEmpty()) {
      TextFiles.replace(file, written(right.values()));
    }
  }

  private void compare(String name, List<Script> scripts) {
    GlobalClass before = cached.get(name);
    String path = scripts.getFirst().path();
    Optional<GlobalClass> now =
        scripts.size() == 1 ? GlobalClass.of(scripts.getFirst(), project) : Optional.empty();
    now.or(() -> Optional.ofNullable(before)).ifPresent(each -> right.put(name, each));
    if (before == null) {
      because(name, "is new", path, now.isEmpty());
    } else if (scripts.stream().noneMatch(script -> script.path().equals(before.path()))) {
      because(name, "has moved", path, now.isEmpty());
    } else if (now.isEmpty()) {
      // Only the editor can tell, so its word stands until a script changes.
      scripts.stream()
          .map(Script::path)
          .filter(each -> project.file(each).toFile().lastModified() > file.toFile().lastModified())
          .forEach(each -> because(name, "may have changed", each, true));
    } else if (!now.get().equals(before)) {
      boolean rebased = !now.get().base().equals(before.base());
      because(name, rebased ? "has another base" : "has other annotations", path, false);
    }
  }

  private void because(String name, String how, String path, boolean needsEditor) {
    stale.add(
        new Staleness(
            "the class " + name + " " + how, Staleness.stampOf(project.file(path)), needsEditor));
  }

  private static String written(Collection<GlobalClass> classes) {
    StringJoiner list = new StringJoiner(", ", "list=[", "]\n");
    classes.forEach(each -> list.add(each.written()));
    return list.toString();
  }

  private static String read(Path file) {
    try {
      return TextFiles.read(file);
    } catch (IOException absent) {
      return "";
    }
  }
}

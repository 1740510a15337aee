package dev.umpire.godot.project;

import dev.umpire.godot.script.Value;
import dev.umpire.model.UmpireException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The values in project.godot, with those of an override.cfg over them. */
public final class Settings {
  private final Map<String, ResourceText.Entry> entries = new LinkedHashMap<>();

  Settings(Path root) {
    for (String file : List.of(GodotProject.FILE, "override.cfg")) {
      for (ResourceText.Section section : ResourceText.read(root.resolve(file)).sections()) {
        String prefix = section.name().isEmpty() ? "" : section.name() + "/";
        section.entries().forEach((key, entry) -> entries.put(prefix + key, entry));
      }
    }
  }

  /** By its full name, such as {@code application/run/main_scene}. */
  public Optional<Value> get(String name) {
    return Optional.ofNullable(entries.get(name)).map(ResourceText.Entry::value);
  }

  /** Those whose names start with the prefix, in order, by the rest of their names. */
  public Map<String, Value> under(String prefix) {
    Map<String, Value> found = new LinkedHashMap<>();
    entries.forEach(
        (name, entry) -> {
          if (name.startsWith(prefix)) {
            found.put(name.substring(prefix.length()), entry.value());
          }
        });
    return found;
  }

  /** The folders whose tests run only when they are named. */
  public List<String> notSearched() {
    return own("tests/not_searched", Value::texts, "a PackedStringArray of res:// paths")
        .orElse(List.of())
        .stream()
        .filter(path -> !path.isBlank())
        .map(path -> ResPaths.resolve(ResPaths.ROOT, path))
        .toList();
  }

  /**
   * One of Umpire's own, in either spelling.
   *
   * @param name without {@code umpire/}
   * @param expected completes "must be ..." in the error for a value that the reader refuses
   */
  public <T> Optional<T> own(String name, Function<Value, Optional<T>> reader, String expected) {
    for (Spelling spelling : Spelling.values()) {
      ResourceText.Entry entry = entries.get(spelling.setting(name));
      if (entry != null) {
        Optional<T> value = reader.apply(entry.value());
        if (value.isEmpty()) {
          throw new UmpireException(
              "%s:%d: %s must be %s."
                  .formatted(GodotProject.FILE, entry.line(), spelling.setting(name), expected),
              "Mend that line.");
        }
        return value;
      }
    }
    return Optional.empty();
  }
}

package dev.umpire.driver.importing;

import dev.umpire.godot.project.ResourceText;
import dev.umpire.schedule.slots.SlotFolder;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Gives the import the user's editor settings, which say where Blender is. It gets a copy, since
 * the editor saves them as it exits.
 */
final class EditorHome {
  /** The variable that moves the settings on one system, and their folder under it. */
  private record Place(String variable, String folder) {}

  private EditorHome() {}

  /** Fills the folder, and answers the variables that make an editor use it. */
  static Map<String, String> in(Path home) throws IOException {
    Path folder = Files.createDirectories(home.resolve(place().folder()));
    for (Path settings : usersSettings()) {
      Files.write(folder.resolve(settings.getFileName()), Files.readAllBytes(settings));
    }
    Map<String, String> environment = new HashMap<>();
    environment.put(place().variable(), home.toString());
    // An editor that finds no cache of its help builds one, which adds a tenth to an import.
    environment.put(
        "XDG_CACHE_HOME", SlotFolder.usersCache(System.getenv()).orElse(home).toString());
    return environment;
  }

  /** What the settings of each version of Godot say. */
  static List<String> blenderPaths() {
    return usersSettings().stream()
        .map(ResourceText::read)
        .flatMap(text -> text.get("resource", "filesystem/import/blender/blender_path").stream())
        .flatMap(path -> path.text().stream())
        .toList();
  }

  /** All versions': an editor with none of its own starts from those of an older one. */
  private static List<Path> usersSettings() {
    Place place = place();
    File[] files =
        folderIn(place.variable())
            .or(() -> folderIn("HOME").map(home -> home.resolve(".config")))
            .map(base -> base.resolve(place.folder()).toFile().listFiles())
            .orElse(new File[0]);
    return Stream.of(files)
        .filter(file -> file.getName().matches("editor_settings-.*\\.tres") && file.canRead())
        .map(File::toPath)
        .sorted()
        .toList();
  }

  private static Optional<Path> folderIn(String variable) {
    return Optional.ofNullable(System.getenv(variable)).map(Path::of).filter(Path::isAbsolute);
  }

  private static Place place() {
    String system = System.getProperty("os.name", "");
    if (system.startsWith("Windows")) {
      return new Place("APPDATA", "Godot");
    }
    return system.startsWith("Mac")
        ? new Place("HOME", "Library/Application Support/Godot")
        : new Place("XDG_CONFIG_HOME", "godot");
  }
}
